<?xml version="1.0"?>
<!-- Shuttles run out to both sides and let down slanting strings of drops, with aisles between them.
     The next row hangs over those aisles. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="row"><param>0.5</param></actionRef>
    <wait>210</wait>
    <actionRef label="row"><param>0</param></actionRef>
  </action>

  <!-- $1 is how many aisles out the first strings hang. -->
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
      <fire><direction type="absolute">90</direction><bulletRef label="bobbin"><param>-1.7</param><param>1</param></bulletRef></fire>
      <fire><direction type="absolute">90</direction><bulletRef label="bobbin"><param>-0.85</param><param>9</param></bulletRef></fire>
      <fire><direction type="absolute">90</direction><bulletRef label="bobbin"><param>0</param><param>1</param></bulletRef></fire>
      <fire><direction type="absolute">90</direction><bulletRef label="bobbin"><param>0.85</param><param>9</param></bulletRef></fire>
      <vanish/>
    </action>
  </bullet>

  <!-- It steps aside at speed $1, waits $2 frames, and drifts as it lets a string of drops fall.
       They are half a metre apart, so that each can be seen. -->
  <bullet label="bobbin">
    <speed>$1</speed>
    <action>
      <wait>9</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>$2</wait>
      <changeSpeed><speed>0.05</speed><term>1</term></changeSpeed>
      <repeat>
        <times>10</times>
        <action>
          <fire><direction type="absolute">180</direction><speed>0.5</speed><bullet/></fire>
          <wait>16</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
