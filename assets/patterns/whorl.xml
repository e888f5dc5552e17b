<?xml version="1.0"?>
<!-- Two sweeps from opposite sides, which cross and cross again. -->
<bulletml type="vertical">
  <action label="top1"><actionRef label="sweep"><param>1</param></actionRef></action>
  <action label="top2"><actionRef label="sweep"><param>-1</param></actionRef></action>

  <!-- $1 is the way that it turns. -->
  <action label="sweep">
    <fire><direction type="absolute">180 - 108 * $1</direction><speed>1.1</speed><bullet/></fire>
    <repeat>
      <times>45</times>
      <action>
        <repeat>
          <times>2</times>
          <action><fire><direction type="sequence">2.4 * $1</direction><speed>1.1</speed><bullet/></fire></action>
        </repeat>
        <wait>1</wait>
      </action>
    </repeat>
  </action>
</bulletml>
