<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="citadel" tilewidth="16" tileheight="16" tilecount="816" columns="48">
 <image source="citadel.png" width="768" height="272"/>
 <tile id="96">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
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
 <tile id="437">
  <animation>
   <frame tileid="437" duration="140"/>
   <frame tileid="440" duration="140"/>
   <frame tileid="443" duration="140"/>
   <frame tileid="446" duration="140"/>
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="140"/>
   <frame tileid="441" duration="140"/>
   <frame tileid="444" duration="140"/>
   <frame tileid="447" duration="140"/>
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="140"/>
   <frame tileid="442" duration="140"/>
   <frame tileid="445" duration="140"/>
   <frame tileid="448" duration="140"/>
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
   <frame tileid="516" duration="120"/>
   <frame tileid="519" duration="120"/>
   <frame tileid="522" duration="120"/>
  </animation>
 </tile>
 <tile id="514">
  <animation>
   <frame tileid="514" duration="120"/>
   <frame tileid="517" duration="120"/>
   <frame tileid="520" duration="120"/>
   <frame tileid="523" duration="120"/>
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="515" duration="120"/>
   <frame tileid="518" duration="120"/>
   <frame tileid="521" duration="120"/>
   <frame tileid="524" duration="120"/>
  </animation>
 </tile>
 <tile id="551">
  <animation>
   <frame tileid="551" duration="260"/>
   <frame tileid="553" duration="260"/>
   <frame tileid="555" duration="260"/>
   <frame tileid="557" duration="260"/>
  </animation>
 </tile>
 <tile id="552">
  <animation>
   <frame tileid="552" duration="260"/>
   <frame tileid="554" duration="260"/>
   <frame tileid="556" duration="260"/>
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
 <tile id="599">
  <animation>
   <frame tileid="599" duration="180"/>
   <frame tileid="600" duration="180"/>
   <frame tileid="601" duration="180"/>
   <frame tileid="602" duration="180"/>
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="260"/>
   <frame tileid="604" duration="260"/>
   <frame tileid="605" duration="260"/>
   <frame tileid="606" duration="260"/>
  </animation>
 </tile>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="120"/>
   <frame tileid="611" duration="120"/>
   <frame tileid="613" duration="120"/>
   <frame tileid="615" duration="120"/>
  </animation>
 </tile>
 <tile id="610">
  <animation>
   <frame tileid="610" duration="120"/>
   <frame tileid="612" duration="120"/>
   <frame tileid="614" duration="120"/>
   <frame tileid="616" duration="120"/>
  </animation>
 </tile>
 <tile id="619">
  <animation>
   <frame tileid="619" duration="300"/>
   <frame tileid="620" duration="300"/>
   <frame tileid="621" duration="300"/>
   <frame tileid="622" duration="300"/>
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="738">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="739">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="740">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="741">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="786">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="787">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="788">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="789">
  <properties>
   <property name="material" value="metal"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="material" value="metal"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="material" value="metal"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Ground" color="#64bd4f" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
