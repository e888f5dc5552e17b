<?xml version="1.0"?>
<!-- Rings that curl left and right by turns, and weave a moving net. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="ring"><param>1</param></actionRef>
    <wait>18</wait>
    <actionRef label="ring"><param>-1</param></actionRef>
  </action>

  <!-- $1 is the way that it curls. -->
  <action label="ring">
    <fire><bulletRef label="bead"><param>$1</param></bulletRef></fire>
    <repeat>
      <times>35</times>
      <action><fire><direction type="sequence">10</direction><bulletRef label="bead"><param>$1</param></bulletRef></fire></action>
    </repeat>
  </action>

  <bullet label="bead">
    <speed>2.6</speed>
    <action>
      <changeSpeed><speed>1.3</speed><term>50</term></changeSpeed>
      <changeDirection><direction type="relative">55 * $1</direction><term>100</term></changeDirection>
    </action>
  </bullet>
</bulletml>
