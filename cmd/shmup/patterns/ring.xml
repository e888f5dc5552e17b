<?xml version="1.0"?>
<!-- An aimed ring that bursts out, and slows to be threaded. -->
<bulletml type="vertical">
  <action label="top">
    <fire><bulletRef label="tooth"/></fire>
    <repeat>
      <times>17</times>
      <action><fire><direction type="sequence">20</direction><bulletRef label="tooth"/></fire></action>
    </repeat>
  </action>

  <bullet label="tooth">
    <speed>3</speed>
    <action><changeSpeed><speed>1.1</speed><term>30</term></changeSpeed></action>
  </bullet>
</bulletml>
