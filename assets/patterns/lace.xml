<?xml version="1.0"?>
<!-- A ring of eight leaves, drawn in outline from tip to stalk. The next ring fills its gaps. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="ring"><param>180</param></actionRef>
    <wait>29</wait>
    <actionRef label="ring"><param>180 + 22.5</param></actionRef>
  </action>

  <!-- $1 is the way that the first leaf points. -->
  <action label="ring">
    <actionRef label="edges"><param>$1</param><param>0.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>2</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>3.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>5.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>7.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>9</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>10.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>11.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>11.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>10.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>8.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>5.5</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>2</param></actionRef>
  </action>

  <!-- A bullet on both edges of each leaf, $2 degrees from its middle. -->
  <action label="edges">
    <fire><direction type="absolute">$1 - $2</direction><speed>0.75</speed><bullet/></fire>
    <fireRef label="next"><param>2 * $2</param></fireRef>
    <repeat>
      <times>7</times>
      <action>
        <fireRef label="next"><param>45 - 2 * $2</param></fireRef>
        <fireRef label="next"><param>2 * $2</param></fireRef>
      </action>
    </repeat>
    <wait>7</wait>
  </action>

  <fire label="next"><direction type="sequence">$1</direction><speed>0.75</speed><bullet/></fire>
</bulletml>
