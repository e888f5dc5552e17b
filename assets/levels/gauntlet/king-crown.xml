<?xml version="1.0"?>
<!-- A ring with ten points, like a crown seen from above. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>1</speed><bullet/></fire>
    <repeat>
      <times>10</times>
      <action>
        <actionRef label="edge"><param>0.08</param></actionRef>
        <actionRef label="edge"><param>-0.08</param></actionRef>
      </action>
    </repeat>
  </action>

  <!-- $1 is the gain in speed from one bullet to the next. -->
  <action label="edge">
    <repeat>
      <times>6</times>
      <action><fire><direction type="sequence">3</direction><speed type="sequence">$1</speed><bullet/></fire></action>
    </repeat>
  </action>
</bulletml>
