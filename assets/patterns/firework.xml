<?xml version="1.0"?>
<!-- A shell that slows down, and bursts into two rings that curl opposite ways. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">180</direction>
      <speed>8</speed>
      <bullet>
        <action>
          <changeSpeed><speed>0.5</speed><term>36</term></changeSpeed>
          <wait>36</wait>
          <actionRef label="ring"><param>3.2</param><param>1.2</param></actionRef>
          <actionRef label="ring"><param>2.2</param><param>-1.2</param></actionRef>
          <vanish/>
        </action>
      </bullet>
    </fire>
  </action>

  <!-- $1 is the sparks' speed, and $2 the degrees that they turn in a tick. -->
  <action label="ring">
    <repeat>
      <times>18</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>$1</speed>
          <bullet>
            <action>
              <changeDirection><direction type="sequence">$2</direction><term>70</term></changeDirection>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
