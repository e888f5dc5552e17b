<?xml version="1.0"?>
<!-- Shuttles run out to both sides and let down strings of beads, with aisles between them.
     The next row hangs over those aisles. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="row"><param>0.5</param></actionRef>
    <wait>210</wait>
    <actionRef label="row"><param>0</param></actionRef>
  </action>

  <!-- $1 is how many aisles out the first thread hangs. -->
  <action label="row">
    <actionRef label="side"><param>90</param><param>$1</param></actionRef>
    <actionRef label="side"><param>-90</param><param>1 - $1</param></actionRef>
  </action>

  <action label="side">
    <fire><direction type="absolute">$1</direction><speed>1.2 * $2</speed><bulletRef label="shuttle"/></fire>
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="absolute">$1</direction><speed type="sequence">1.2</speed><bulletRef label="shuttle"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="shuttle">
    <action>
      <wait>40</wait>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>20</wait>
      <fire><direction type="absolute">90</direction><bulletRef label="bobbin"><param>0.9</param></bulletRef></fire>
      <fire><direction type="absolute">90</direction><bulletRef label="bobbin"><param>0.35</param></bulletRef></fire>
      <fire><direction type="absolute">90</direction><bulletRef label="bobbin"><param>-0.35</param></bulletRef></fire>
      <fire><direction type="absolute">90</direction><bulletRef label="bobbin"><param>-0.9</param></bulletRef></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It swings out and back to each side as it lets drops fall. $1 is its first speed. -->
  <bullet label="bobbin">
    <speed>$1</speed>
    <action>
      <actionRef label="swing"><param>0 - $1</param></actionRef>
      <actionRef label="swing"><param>$1</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <action label="swing">
    <changeSpeed><speed>$1</speed><term>60</term></changeSpeed>
    <repeat>
      <times>12</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>0.5</speed><bullet/></fire>
        <wait>5</wait>
      </action>
    </repeat>
  </action>
</bulletml>
