<?xml version="1.0"?>
<!-- Six arms that curl one way, and after a breath six that curl the other. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="arms"><param>1</param></actionRef>
    <wait>56</wait>
    <actionRef label="arms"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that they curl. -->
  <action label="arms">
    <fire><direction type="absolute">180 - 14 * $1</direction><speed>0.75</speed><bullet/></fire>
    <repeat>
      <times>32</times>
      <action>
        <repeat><times>5</times><action><fireRef label="next"><param>60</param></fireRef></action></repeat>
        <wait>2</wait>
        <fireRef label="next"><param>60 + 0.9 * $1</param></fireRef>
      </action>
    </repeat>
  </action>

  <fire label="next"><direction type="sequence">$1</direction><speed>0.75</speed><bullet/></fire>
</bulletml>
