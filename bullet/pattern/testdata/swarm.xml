<?xml version="1.0"?>
<!-- For the benchmarks: 100 bullets a tick, each of which lives for 100 ticks, so that
     10,000 fly at once. Each changes both its direction and its speed in every tick. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>9999999</times>
      <action>
        <repeat><times>100</times><action><fireRef label="weaver"/></action></repeat>
        <wait>1</wait>
      </action>
    </repeat>
  </action>

  <fire label="weaver">
    <direction type="sequence">3.61</direction>
    <speed>20 / 3</speed> <!-- a knife's 25 m/s -->
    <bullet>
      <action>
        <repeat>
          <times>2</times>
          <action>
            <actionRef label="swerve"><param>2</param></actionRef>
            <actionRef label="swerve"><param>-2</param></actionRef>
          </action>
        </repeat>
      </action>
    </bullet>
  </fire>

  <!-- $1 is the degrees that it turns in a tick. -->
  <action label="swerve">
    <changeDirection><direction type="sequence">$1</direction><term>25</term></changeDirection>
    <changeSpeed><speed type="relative">$1 * $rank</speed><term>25</term></changeSpeed>
    <wait>25</wait>
  </action>
</bulletml>
