<?xml version="1.0"?>
<!-- Five blades fan out and hang in the air, and then all go for the target. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">120</direction><bulletRef label="blade"/></fire>
    <repeat>
      <times>4</times>
      <action><fire><direction type="sequence">30</direction><bulletRef label="blade"/></fire></action>
    </repeat>
  </action>

  <bullet label="blade">
    <speed>5</speed>
    <action>
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <wait>70</wait>
      <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
      <changeSpeed><speed>3</speed><term>20</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
