<?xml version="1.0"?>
<!-- Two arcs with no gap in them, the second between the beads of the first. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="arc"><param>0</param></actionRef>
    <wait>30</wait>
    <actionRef label="arc"><param>1.25</param></actionRef>
  </action>

  <!-- $1 is how far it is turned. -->
  <action label="arc">
    <fire><direction type="absolute">70 + $1</direction><speed>1</speed><bullet/></fire>
    <repeat>
      <times>87</times>
      <action><fire><direction type="sequence">2.5</direction><speed>1</speed><bullet/></fire></action>
    </repeat>
  </action>
</bulletml>
