<?xml version="1.0"?>
<!-- Two fans of threads that curl across each other. -->
<bulletml type="vertical">
  <action label="top1"><actionRef label="threads"><param>1</param></actionRef></action>
  <action label="top2"><actionRef label="threads"><param>-1</param></actionRef></action>

  <!-- $1 is the side. -->
  <action label="threads">
    <repeat>
      <times>5</times>
      <action>
        <fire><direction type="absolute">180 + 100 * $1</direction><bulletRef label="knot"><param>$1</param></bulletRef></fire>
        <repeat>
          <times>3</times>
          <action><fire><direction type="sequence">-27 * $1</direction><bulletRef label="knot"><param>$1</param></bulletRef></fire></action>
        </repeat>
        <wait>7</wait>
      </action>
    </repeat>
  </action>

  <bullet label="knot">
    <speed>1.5</speed>
    <action><changeDirection><direction type="relative">-75 * $1</direction><term>90</term></changeDirection></action>
  </bullet>
</bulletml>
