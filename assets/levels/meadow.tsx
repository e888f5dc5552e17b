<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow" tilewidth="16" tileheight="16" tilecount="1008" columns="48">
 <image source="meadow.png" width="768" height="336"/>
 <tile id="48">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="200"/>
   <frame tileid="349" duration="200"/>
   <frame tileid="355" duration="200"/>
   <frame tileid="361" duration="200"/>
   <frame tileid="367" duration="200"/>
   <frame tileid="373" duration="200"/>
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="344" duration="200"/>
   <frame tileid="350" duration="200"/>
   <frame tileid="356" duration="200"/>
   <frame tileid="362" duration="200"/>
   <frame tileid="368" duration="200"/>
   <frame tileid="374" duration="200"/>
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="345" duration="200"/>
   <frame tileid="351" duration="200"/>
   <frame tileid="357" duration="200"/>
   <frame tileid="363" duration="200"/>
   <frame tileid="369" duration="200"/>
   <frame tileid="375" duration="200"/>
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="200"/>
   <frame tileid="352" duration="200"/>
   <frame tileid="358" duration="200"/>
   <frame tileid="364" duration="200"/>
   <frame tileid="370" duration="200"/>
   <frame tileid="376" duration="200"/>
  </animation>
 </tile>
 <tile id="347">
  <animation>
   <frame tileid="347" duration="200"/>
   <frame tileid="353" duration="200"/>
   <frame tileid="359" duration="200"/>
   <frame tileid="365" duration="200"/>
   <frame tileid="371" duration="200"/>
   <frame tileid="377" duration="200"/>
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="200"/>
   <frame tileid="354" duration="200"/>
   <frame tileid="360" duration="200"/>
   <frame tileid="366" duration="200"/>
   <frame tileid="372" duration="200"/>
   <frame tileid="378" duration="200"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="200"/>
   <frame tileid="397" duration="200"/>
   <frame tileid="403" duration="200"/>
   <frame tileid="409" duration="200"/>
   <frame tileid="415" duration="200"/>
   <frame tileid="421" duration="200"/>
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="200"/>
   <frame tileid="398" duration="200"/>
   <frame tileid="404" duration="200"/>
   <frame tileid="410" duration="200"/>
   <frame tileid="416" duration="200"/>
   <frame tileid="422" duration="200"/>
  </animation>
 </tile>
 <tile id="393">
  <animation>
   <frame tileid="393" duration="200"/>
   <frame tileid="399" duration="200"/>
   <frame tileid="405" duration="200"/>
   <frame tileid="411" duration="200"/>
   <frame tileid="417" duration="200"/>
   <frame tileid="423" duration="200"/>
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="200"/>
   <frame tileid="400" duration="200"/>
   <frame tileid="406" duration="200"/>
   <frame tileid="412" duration="200"/>
   <frame tileid="418" duration="200"/>
   <frame tileid="424" duration="200"/>
  </animation>
 </tile>
 <tile id="395">
  <animation>
   <frame tileid="395" duration="200"/>
   <frame tileid="401" duration="200"/>
   <frame tileid="407" duration="200"/>
   <frame tileid="413" duration="200"/>
   <frame tileid="419" duration="200"/>
   <frame tileid="425" duration="200"/>
  </animation>
 </tile>
 <tile id="396">
  <animation>
   <frame tileid="396" duration="200"/>
   <frame tileid="402" duration="200"/>
   <frame tileid="408" duration="200"/>
   <frame tileid="414" duration="200"/>
   <frame tileid="420" duration="200"/>
   <frame tileid="426" duration="200"/>
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="200"/>
   <frame tileid="445" duration="200"/>
   <frame tileid="451" duration="200"/>
   <frame tileid="457" duration="200"/>
   <frame tileid="463" duration="200"/>
   <frame tileid="469" duration="200"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="200"/>
   <frame tileid="446" duration="200"/>
   <frame tileid="452" duration="200"/>
   <frame tileid="458" duration="200"/>
   <frame tileid="464" duration="200"/>
   <frame tileid="470" duration="200"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="200"/>
   <frame tileid="447" duration="200"/>
   <frame tileid="453" duration="200"/>
   <frame tileid="459" duration="200"/>
   <frame tileid="465" duration="200"/>
   <frame tileid="471" duration="200"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="200"/>
   <frame tileid="448" duration="200"/>
   <frame tileid="454" duration="200"/>
   <frame tileid="460" duration="200"/>
   <frame tileid="466" duration="200"/>
   <frame tileid="472" duration="200"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="200"/>
   <frame tileid="449" duration="200"/>
   <frame tileid="455" duration="200"/>
   <frame tileid="461" duration="200"/>
   <frame tileid="467" duration="200"/>
   <frame tileid="473" duration="200"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="200"/>
   <frame tileid="450" duration="200"/>
   <frame tileid="456" duration="200"/>
   <frame tileid="462" duration="200"/>
   <frame tileid="468" duration="200"/>
   <frame tileid="474" duration="200"/>
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="200"/>
   <frame tileid="493" duration="200"/>
   <frame tileid="499" duration="200"/>
   <frame tileid="505" duration="200"/>
   <frame tileid="511" duration="200"/>
   <frame tileid="517" duration="200"/>
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="200"/>
   <frame tileid="494" duration="200"/>
   <frame tileid="500" duration="200"/>
   <frame tileid="506" duration="200"/>
   <frame tileid="512" duration="200"/>
   <frame tileid="518" duration="200"/>
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="200"/>
   <frame tileid="495" duration="200"/>
   <frame tileid="501" duration="200"/>
   <frame tileid="507" duration="200"/>
   <frame tileid="513" duration="200"/>
   <frame tileid="519" duration="200"/>
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="200"/>
   <frame tileid="496" duration="200"/>
   <frame tileid="502" duration="200"/>
   <frame tileid="508" duration="200"/>
   <frame tileid="514" duration="200"/>
   <frame tileid="520" duration="200"/>
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="200"/>
   <frame tileid="497" duration="200"/>
   <frame tileid="503" duration="200"/>
   <frame tileid="509" duration="200"/>
   <frame tileid="515" duration="200"/>
   <frame tileid="521" duration="200"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="200"/>
   <frame tileid="498" duration="200"/>
   <frame tileid="504" duration="200"/>
   <frame tileid="510" duration="200"/>
   <frame tileid="516" duration="200"/>
   <frame tileid="522" duration="200"/>
  </animation>
 </tile>
 <tile id="535">
  <animation>
   <frame tileid="535" duration="200"/>
   <frame tileid="541" duration="200"/>
   <frame tileid="547" duration="200"/>
   <frame tileid="553" duration="200"/>
   <frame tileid="559" duration="200"/>
   <frame tileid="565" duration="200"/>
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="200"/>
   <frame tileid="542" duration="200"/>
   <frame tileid="548" duration="200"/>
   <frame tileid="554" duration="200"/>
   <frame tileid="560" duration="200"/>
   <frame tileid="566" duration="200"/>
  </animation>
 </tile>
 <tile id="537">
  <animation>
   <frame tileid="537" duration="200"/>
   <frame tileid="543" duration="200"/>
   <frame tileid="549" duration="200"/>
   <frame tileid="555" duration="200"/>
   <frame tileid="561" duration="200"/>
   <frame tileid="567" duration="200"/>
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="200"/>
   <frame tileid="544" duration="200"/>
   <frame tileid="550" duration="200"/>
   <frame tileid="556" duration="200"/>
   <frame tileid="562" duration="200"/>
   <frame tileid="568" duration="200"/>
  </animation>
 </tile>
 <tile id="539">
  <animation>
   <frame tileid="539" duration="200"/>
   <frame tileid="545" duration="200"/>
   <frame tileid="551" duration="200"/>
   <frame tileid="557" duration="200"/>
   <frame tileid="563" duration="200"/>
   <frame tileid="569" duration="200"/>
  </animation>
 </tile>
 <tile id="540">
  <animation>
   <frame tileid="540" duration="200"/>
   <frame tileid="546" duration="200"/>
   <frame tileid="552" duration="200"/>
   <frame tileid="558" duration="200"/>
   <frame tileid="564" duration="200"/>
   <frame tileid="570" duration="200"/>
  </animation>
 </tile>
 <tile id="584">
  <animation>
   <frame tileid="584" duration="200"/>
   <frame tileid="590" duration="200"/>
   <frame tileid="596" duration="200"/>
   <frame tileid="602" duration="200"/>
   <frame tileid="608" duration="200"/>
   <frame tileid="614" duration="200"/>
  </animation>
 </tile>
 <tile id="585">
  <animation>
   <frame tileid="585" duration="200"/>
   <frame tileid="591" duration="200"/>
   <frame tileid="597" duration="200"/>
   <frame tileid="603" duration="200"/>
   <frame tileid="609" duration="200"/>
   <frame tileid="615" duration="200"/>
  </animation>
 </tile>
 <tile id="586">
  <animation>
   <frame tileid="586" duration="200"/>
   <frame tileid="592" duration="200"/>
   <frame tileid="598" duration="200"/>
   <frame tileid="604" duration="200"/>
   <frame tileid="610" duration="200"/>
   <frame tileid="616" duration="200"/>
  </animation>
 </tile>
 <tile id="587">
  <animation>
   <frame tileid="587" duration="200"/>
   <frame tileid="593" duration="200"/>
   <frame tileid="599" duration="200"/>
   <frame tileid="605" duration="200"/>
   <frame tileid="611" duration="200"/>
   <frame tileid="617" duration="200"/>
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="200"/>
   <frame tileid="594" duration="200"/>
   <frame tileid="600" duration="200"/>
   <frame tileid="606" duration="200"/>
   <frame tileid="612" duration="200"/>
   <frame tileid="618" duration="200"/>
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="120"/>
   <frame tileid="733" duration="120"/>
   <frame tileid="736" duration="120"/>
   <frame tileid="739" duration="120"/>
  </animation>
 </tile>
 <tile id="731">
  <animation>
   <frame tileid="731" duration="120"/>
   <frame tileid="734" duration="120"/>
   <frame tileid="737" duration="120"/>
   <frame tileid="740" duration="120"/>
  </animation>
 </tile>
 <tile id="732">
  <animation>
   <frame tileid="732" duration="120"/>
   <frame tileid="735" duration="120"/>
   <frame tileid="738" duration="120"/>
   <frame tileid="741" duration="120"/>
  </animation>
 </tile>
 <tile id="757">
  <animation>
   <frame tileid="757" duration="180"/>
   <frame tileid="758" duration="180"/>
   <frame tileid="759" duration="180"/>
   <frame tileid="760" duration="180"/>
  </animation>
 </tile>
 <tile id="778">
  <animation>
   <frame tileid="778" duration="120"/>
   <frame tileid="781" duration="120"/>
   <frame tileid="784" duration="120"/>
   <frame tileid="787" duration="120"/>
  </animation>
 </tile>
 <tile id="779">
  <animation>
   <frame tileid="779" duration="120"/>
   <frame tileid="782" duration="120"/>
   <frame tileid="785" duration="120"/>
   <frame tileid="788" duration="120"/>
  </animation>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="120"/>
   <frame tileid="783" duration="120"/>
   <frame tileid="786" duration="120"/>
   <frame tileid="789" duration="120"/>
  </animation>
 </tile>
 <tile id="803">
  <animation>
   <frame tileid="803" duration="260"/>
   <frame tileid="804" duration="260"/>
   <frame tileid="805" duration="260"/>
   <frame tileid="806" duration="260"/>
  </animation>
 </tile>
 <tile id="826">
  <animation>
   <frame tileid="826" duration="120"/>
   <frame tileid="829" duration="120"/>
   <frame tileid="832" duration="120"/>
   <frame tileid="835" duration="120"/>
  </animation>
 </tile>
 <tile id="827">
  <animation>
   <frame tileid="827" duration="120"/>
   <frame tileid="830" duration="120"/>
   <frame tileid="833" duration="120"/>
   <frame tileid="836" duration="120"/>
  </animation>
 </tile>
 <tile id="828">
  <animation>
   <frame tileid="828" duration="120"/>
   <frame tileid="831" duration="120"/>
   <frame tileid="834" duration="120"/>
   <frame tileid="837" duration="120"/>
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="90"/>
   <frame tileid="845" duration="90"/>
   <frame tileid="847" duration="90"/>
   <frame tileid="849" duration="90"/>
  </animation>
 </tile>
 <tile id="844">
  <animation>
   <frame tileid="844" duration="90"/>
   <frame tileid="846" duration="90"/>
   <frame tileid="848" duration="90"/>
   <frame tileid="850" duration="90"/>
  </animation>
 </tile>
 <tile id="851">
  <animation>
   <frame tileid="851" duration="240"/>
   <frame tileid="852" duration="240"/>
   <frame tileid="853" duration="240"/>
   <frame tileid="854" duration="240"/>
  </animation>
 </tile>
 <tile id="855">
  <animation>
   <frame tileid="855" duration="260"/>
   <frame tileid="856" duration="260"/>
   <frame tileid="857" duration="260"/>
   <frame tileid="858" duration="260"/>
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="280"/>
   <frame tileid="875" duration="280"/>
   <frame tileid="876" duration="280"/>
   <frame tileid="877" duration="280"/>
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="300"/>
   <frame tileid="879" duration="300"/>
   <frame tileid="880" duration="300"/>
   <frame tileid="881" duration="300"/>
  </animation>
 </tile>
 <tile id="882">
  <animation>
   <frame tileid="882" duration="320"/>
   <frame tileid="883" duration="320"/>
   <frame tileid="884" duration="320"/>
   <frame tileid="885" duration="320"/>
  </animation>
 </tile>
</tileset>
