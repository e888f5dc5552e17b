<?xml version="1.0"?>
<!-- Two arcs of points, like a crown's, one set in the notches of the other. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="arc"><param>0.85</param><param>0.05</param></actionRef>
    <wait>30</wait>
    <actionRef label="arc"><param>1.15</param><param>-0.05</param></actionRef>
  </action>

  <!-- $1 is the speed at its ends, and $2 the gain from one bullet to the next. -->
  <action label="arc">
    <fire><direction type="absolute">72</direction><speed>$1</speed><bullet/></fire>
    <repeat>
      <times>9</times>
      <action>
        <actionRef label="edge"><param>$2</param></actionRef>
        <actionRef label="edge"><param>0 - $2</param></actionRef>
      </action>
    </repeat>
  </action>

  <action label="edge">
    <repeat>
      <times>6</times>
      <action><fire><direction type="sequence">2</direction><speed type="sequence">$1</speed><bullet/></fire></action>
    </repeat>
  </action>
</bulletml>
