<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="citadel" tilewidth="16" tileheight="16" tilecount="672" columns="48">
 <image source="citadel.png" width="768" height="224"/>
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
    <polygon points="0,16 16,0 16,16"/>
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
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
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
 <tile id="341">
  <animation>
   <frame tileid="341" duration="140"/>
   <frame tileid="344" duration="140"/>
   <frame tileid="347" duration="140"/>
   <frame tileid="350" duration="140"/>
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="140"/>
   <frame tileid="345" duration="140"/>
   <frame tileid="348" duration="140"/>
   <frame tileid="351" duration="140"/>
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="140"/>
   <frame tileid="346" duration="140"/>
   <frame tileid="349" duration="140"/>
   <frame tileid="352" duration="140"/>
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="120"/>
   <frame tileid="372" duration="120"/>
   <frame tileid="375" duration="120"/>
   <frame tileid="378" duration="120"/>
  </animation>
 </tile>
 <tile id="370">
  <animation>
   <frame tileid="370" duration="120"/>
   <frame tileid="373" duration="120"/>
   <frame tileid="376" duration="120"/>
   <frame tileid="379" duration="120"/>
  </animation>
 </tile>
 <tile id="371">
  <animation>
   <frame tileid="371" duration="120"/>
   <frame tileid="374" duration="120"/>
   <frame tileid="377" duration="120"/>
   <frame tileid="380" duration="120"/>
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="389" duration="140"/>
   <frame tileid="392" duration="140"/>
   <frame tileid="395" duration="140"/>
   <frame tileid="398" duration="140"/>
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="140"/>
   <frame tileid="393" duration="140"/>
   <frame tileid="396" duration="140"/>
   <frame tileid="399" duration="140"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="140"/>
   <frame tileid="394" duration="140"/>
   <frame tileid="397" duration="140"/>
   <frame tileid="400" duration="140"/>
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="260"/>
   <frame tileid="409" duration="260"/>
   <frame tileid="411" duration="260"/>
   <frame tileid="413" duration="260"/>
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="260"/>
   <frame tileid="410" duration="260"/>
   <frame tileid="412" duration="260"/>
   <frame tileid="414" duration="260"/>
  </animation>
 </tile>
 <tile id="417">
  <animation>
   <frame tileid="417" duration="120"/>
   <frame tileid="420" duration="120"/>
   <frame tileid="423" duration="120"/>
   <frame tileid="426" duration="120"/>
  </animation>
 </tile>
 <tile id="418">
  <animation>
   <frame tileid="418" duration="120"/>
   <frame tileid="421" duration="120"/>
   <frame tileid="424" duration="120"/>
   <frame tileid="427" duration="120"/>
  </animation>
 </tile>
 <tile id="419">
  <animation>
   <frame tileid="419" duration="120"/>
   <frame tileid="422" duration="120"/>
   <frame tileid="425" duration="120"/>
   <frame tileid="428" duration="120"/>
  </animation>
 </tile>
 <tile id="455">
  <animation>
   <frame tileid="455" duration="260"/>
   <frame tileid="457" duration="260"/>
   <frame tileid="459" duration="260"/>
   <frame tileid="461" duration="260"/>
  </animation>
 </tile>
 <tile id="456">
  <animation>
   <frame tileid="456" duration="260"/>
   <frame tileid="458" duration="260"/>
   <frame tileid="460" duration="260"/>
   <frame tileid="462" duration="260"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="120"/>
   <frame tileid="468" duration="120"/>
   <frame tileid="471" duration="120"/>
   <frame tileid="474" duration="120"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="120"/>
   <frame tileid="469" duration="120"/>
   <frame tileid="472" duration="120"/>
   <frame tileid="475" duration="120"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="120"/>
   <frame tileid="470" duration="120"/>
   <frame tileid="473" duration="120"/>
   <frame tileid="476" duration="120"/>
  </animation>
 </tile>
 <tile id="503">
  <animation>
   <frame tileid="503" duration="260"/>
   <frame tileid="505" duration="260"/>
   <frame tileid="507" duration="260"/>
   <frame tileid="509" duration="260"/>
  </animation>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="260"/>
   <frame tileid="506" duration="260"/>
   <frame tileid="508" duration="260"/>
   <frame tileid="510" duration="260"/>
  </animation>
 </tile>
 <tile id="513">
  <animation>
   <frame tileid="513" duration="120"/>
   <frame tileid="515" duration="120"/>
   <frame tileid="517" duration="120"/>
   <frame tileid="519" duration="120"/>
  </animation>
 </tile>
 <tile id="514">
  <animation>
   <frame tileid="514" duration="120"/>
   <frame tileid="516" duration="120"/>
   <frame tileid="518" duration="120"/>
   <frame tileid="520" duration="120"/>
  </animation>
 </tile>
 <tile id="551">
  <animation>
   <frame tileid="551" duration="180"/>
   <frame tileid="552" duration="180"/>
   <frame tileid="553" duration="180"/>
   <frame tileid="554" duration="180"/>
  </animation>
 </tile>
 <tile id="555">
  <animation>
   <frame tileid="555" duration="260"/>
   <frame tileid="556" duration="260"/>
   <frame tileid="557" duration="260"/>
   <frame tileid="558" duration="260"/>
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="120"/>
   <frame tileid="563" duration="120"/>
   <frame tileid="565" duration="120"/>
   <frame tileid="567" duration="120"/>
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="120"/>
   <frame tileid="564" duration="120"/>
   <frame tileid="566" duration="120"/>
   <frame tileid="568" duration="120"/>
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="300"/>
   <frame tileid="572" duration="300"/>
   <frame tileid="573" duration="300"/>
   <frame tileid="574" duration="300"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Ground" color="#64bd4f" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="12" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="15" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
