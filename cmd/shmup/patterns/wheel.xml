<?xml version="1.0"?>
<!-- Six spokes that sweep one way, from a new angle each time. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">360 * $rand</direction><speed>1.6</speed><bullet/></fire>
    <repeat>
      <times>16</times>
      <action>
        <repeat>
          <times>5</times>
          <action><fire><direction type="sequence">60</direction><speed>1.6</speed><bullet/></fire></action>
        </repeat>
        <wait>4</wait>
        <fire><direction type="sequence">60 + 7</direction><speed>1.6</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
