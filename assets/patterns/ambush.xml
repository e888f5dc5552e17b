<?xml version="1.0"?>
<!-- A fan that spreads out and stops. One by one its bullets turn on the target. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">180 - 72</direction><bulletRef label="lurker"/></fire>
    <repeat>
      <times>8</times>
      <action>
        <wait>2</wait>
        <fire><direction type="sequence">18</direction><bulletRef label="lurker"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="lurker">
    <speed>5</speed>
    <action>
      <changeSpeed><speed>0.1</speed><term>26</term></changeSpeed>
      <wait>26</wait>
      <changeDirection><direction type="aim">0</direction><term>14</term></changeDirection>
      <wait>20</wait>
      <changeSpeed><speed>5 + 4 * $rank</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
