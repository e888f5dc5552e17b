<?xml version="1.0"?>
<!-- Blades spread into a line across the aim, halt, and then march along it as a wall. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="wing"><param>90</param></actionRef>
    <actionRef label="wing"><param>270</param></actionRef>
  </action>

  <!-- $1 is the direction in which it spreads. -->
  <action label="wing">
    <fire><direction type="absolute">$1</direction><speed>0.15</speed><bulletRef label="blade"/></fire>
    <repeat>
      <times>24</times>
      <action>
        <fire><direction type="absolute">$1</direction><speed type="sequence">0.3</speed><bulletRef label="blade"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="blade">
    <action>
      <wait>20</wait>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>25</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.7</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
