<?xml version="1.0"?>
<!-- Two rings of seven pointed petals, the second in the gaps of the first. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="ring"><param>180</param></actionRef>
    <wait>120</wait>
    <actionRef label="ring"><param>0</param></actionRef>
  </action>

  <!-- $1 is the way that the first petal points. -->
  <action label="ring">
    <fire><direction type="absolute">$1 - 6</direction><speed>0.87</speed><bullet/></fire>
    <actionRef label="rest"/>
    <repeat>
      <times>6</times>
      <action>
        <fireRef label="next"><param>360 / 7 - 12</param><param>0.87</param></fireRef>
        <actionRef label="rest"/>
      </action>
    </repeat>
  </action>

  <!-- A petal, but for its first bullet. -->
  <action label="rest">
    <fireRef label="next"><param>3</param><param>0.94</param></fireRef>
    <fireRef label="next"><param>0</param><param>0.8</param></fireRef>
    <fireRef label="next"><param>3</param><param>1</param></fireRef>
    <fireRef label="next"><param>0</param><param>0.74</param></fireRef>
    <fireRef label="next"><param>3</param><param>0.94</param></fireRef>
    <fireRef label="next"><param>0</param><param>0.8</param></fireRef>
    <fireRef label="next"><param>3</param><param>0.87</param></fireRef>
  </action>

  <fire label="next"><direction type="sequence">$1</direction><speed>$2</speed><bullet/></fire>
</bulletml>
