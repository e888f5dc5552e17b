<?xml version="1.0"?>
<!-- Two seeds fly out sideways, stop, and open into rings. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">80 + 50 * $rand</direction><bulletRef label="seed"/></fire>
    <wait>25</wait>
    <fire><direction type="absolute">280 - 50 * $rand</direction><bulletRef label="seed"/></fire>
  </action>

  <bullet label="seed">
    <speed>3.6</speed>
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>45</wait>
      <fire><speed>2.1</speed><bullet/></fire>
      <repeat>
        <times>16</times>
        <action>
          <fire><direction type="sequence">11.25</direction><speed>1.2</speed><bullet/></fire>
          <fire><direction type="sequence">11.25</direction><speed>1.6</speed><bullet/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
