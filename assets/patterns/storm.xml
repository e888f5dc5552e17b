<?xml version="1.0"?>
<!-- Five broad feathers, turned a little each time, with straight lanes between them. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="wheel"><param>180</param><param>1</param></actionRef>
    <wait>70</wait>
    <actionRef label="wheel"><param>216</param><param>-1</param></actionRef>
  </action>

  <!-- $1 is where the first feather begins, and $2 the way that they sweep. -->
  <action label="wheel">
    <fire><direction type="absolute">$1 - 20 * $2</direction><speed>0.72</speed><bullet/></fire>
    <repeat>
      <times>20</times>
      <action>
        <repeat><times>4</times><actionRef label="barb"><param>72</param></actionRef></repeat>
        <wait>4</wait>
        <actionRef label="barb"><param>72 + 2 * $2</param></actionRef>
      </action>
    </repeat>
  </action>

  <action label="barb">
    <fire><direction type="sequence">$1</direction><speed>0.72</speed><bullet/></fire>
    <repeat>
      <times>7</times>
      <action><fire><direction type="sequence">0</direction><speed type="sequence">-0.02</speed><bullet/></fire></action>
    </repeat>
  </action>
</bulletml>
