<?xml version="1.0"?>
<!-- Five broad feathers, turned a little each time, with straight lanes between them. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="wheel"><param>180</param><param>1</param></actionRef>
    <wait>50</wait>
    <actionRef label="wheel"><param>216</param><param>-1</param></actionRef>
  </action>

  <!-- $1 is the middle of the first feather, and $2 the side on which its barbs trail.
       Each barb lies between the beads of the last, so that no two beads touch. -->
  <action label="wheel">
    <repeat>
      <times>10</times>
      <action>
        <actionRef label="barbs"><param>$1 - 21 * $2</param><param>$2</param></actionRef>
        <actionRef label="barbs"><param>$1 - 18.2 * $2</param><param>$2</param></actionRef>
      </action>
    </repeat>
  </action>

  <action label="barbs">
    <actionRef label="barb"><param>$1</param><param>$2</param></actionRef>
    <actionRef label="barb"><param>$1 + 72</param><param>$2</param></actionRef>
    <actionRef label="barb"><param>$1 + 144</param><param>$2</param></actionRef>
    <actionRef label="barb"><param>$1 + 216</param><param>$2</param></actionRef>
    <actionRef label="barb"><param>$1 + 288</param><param>$2</param></actionRef>
    <wait>5</wait>
  </action>

  <action label="barb">
    <fire><direction type="absolute">$1</direction><speed>0.7</speed><bullet/></fire>
    <repeat>
      <times>7</times>
      <action><fire><direction type="sequence">5.6 * $2</direction><speed type="sequence">-0.006</speed><bullet/></fire></action>
    </repeat>
  </action>
</bulletml>
