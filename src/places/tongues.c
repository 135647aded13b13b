/* The sounds of the built-in cultures. Within one, every head fits before every middle and tail. */
#include "places/tongues.h"

#define FARMLAND (TILE_BIT(GRASS) | TILE_BIT(WHEAT))
#define NORTH (TILE_BIT(TAIGA) | TILE_BIT(SNOW))

/* clang-format off */
const tongue tongues[TONGUE_COUNT] = {
    {FARMLAND | TILE_BIT(FOREST),
     "ash oak elm thorn wick brad hart wyn stan mar hal ald bram cald dun fen glen har kings lang mid nor pen "
     "red sel tam wen whit wood ather brack craw ever fair holm lin mel raven strat wil apple barn beck berk "
     "black brook buck chad chal clay cold crow dray east farn fox gold hay hazel hol ken kirk lark lyd marl "
     "mil pad rush salt shel sut swan tad thur wal west win",
     "ing en er ling an el ers ens le ley on in is et ow y ings am ar den ber ter ver ken",
     "ford ton bury wick ham ley worth by stead field mere combe bridge dale well stow croft hurst brook cote "
     "den gate holt low marsh moor pool stoke thorpe wood wade hithe don",
     "land shire mark reach wold march"},
    {NORTH | TILE_BIT(MOUNTAINS),
     "ask bjorn dal eid fjal grim hav is jot kval lund mos nord ost ran skal tor ulf vest varg alv brim drang "
     "frey gaut hel hrafn kald lyng myr ragn sig skar sol stav svart trond val vind yng arn aust berg birk "
     "bratt eik fisk flat fors geir gran gull haug hest hval jarl kol lang lax lof mork orm rein ros sand sel "
     "sten tind",
     "ar e un a ing i en er el ne le se ers es ra ve ge da ke ja is an ul ma",
     "vik heim stad fjord nes holm gard dal borg berg foss sund havn vang mo by nas voll rud set toft vatn "
     "fell haug lid strand torp land skog eid vag",
     "mark land rike gard heim"},
    {FARMLAND | TILE_BIT(HILLS),
     "al bel cal cast cor dor fior gal lor luc mar mont nov or pal port rav ros sal sant ser sol tar tor val "
     "ven ver vit am ar cam car fer grav lav mir ol pel sab tal alb ard bard bor camp cap cas cer col cort fal "
     "font gard lan lec mal mer mod mor nar pad pes pont riv sen sor tur",
     "ar en er in ov al ic an el ell es et il im ol on or os ur am av ad ent ez iv",
     "a ano ella ona ia ento ino ora esa etta aro enza ina osa iano ente ana ara ate ello eno era ero ese etto "
     "ica iglia ola one oro osso ura",
     "ia onia oria enia ania"},
    {TILE_BIT(FOREST) | TILE_BIT(TAIGA) | TILE_BIT(WHEAT),
     "bel bor brez chern dobr drag dub gor grad jar kam kras lip lub mal mir nov orl ostr pol rad ros sokol "
     "star sver tver vel vol vran zar zel zlat kol les med ples rud slav smol vish bob bud bystr chud dol gol "
     "jas kal kost kov kur lad lesn log mor nev per pod prav rog ryb sos trav vys",
     "en an ar im os ol av ev in ot ub er el or ad ur ush ech il am om es oz ut",
     "ov ovo ets ava itsa in ino ograd ik any ichi evo insk ovka no ana ary ats ek ice ina ishte itz ovets "
     "opol osh yn ovice ezh",
     "ovia avia ania ynia esia"},
    {TILES_DESERT | TILE_BIT(CLAY),
     "akh am azr bah bar dar dham far ghaz had ham jab jaz kar khal mar mas nah naj qas qad raf ras sab sham "
     "sur tab tam wad yaz zab zam zar bas hal isk kash mir sal tah ab ad al as bad dab dah dir hab haf jad jal "
     "kaf khaf lah mad mah man naz qar rab ram saf shah tar zah",
     "ar ir am al iy ad ab af ah an as az id if il im in ub ud ul un ur ay",
     "a ah an ar ir im un abad ara iya esh at ud ira if ab ad al am as az id il in iq ur ul ayn ana ina ila",
     "istan ara iyah astan ir"},
    {TILE_BIT(FOREST) | TILE_BIT(HILLS) | TILES_SWAMP,
     "aka ao asa fuji hana haru hira ina iwa kami kana kiri kuro matsu mina mori naga nishi oka saka shira "
     "taka tama toyo tsuru ume waka yama yoko yuki aki hoshi kita kuma mizu nara sato sugi tori yoshi ama ara "
     "chi fuku furu hachi higa hiro ichi ishi kage kasa kawa koma kusa maru miya naka nino oda omi sawa shio "
     "sumi tomi ue yana",
     "no mi ga ka ta na ni ma ki ko ku sa shi su to tsu ra ri ya wa ha be ji ze",
     "yama kawa shima saki mura hara zawa hama mori oka to da ura tani se moto bashi be dera gawa hashi ishi "
     "jima ki machi mi miya no saka ta wa zu",
     "koku shu no kuni"},
    {TILE_BIT(JUNGLE) | TILE_BIT(SHALLOW_WATER),
     "ana ahu hale hana hono kai kala kea koa lani loa mahi mana maka moa nui oha paa puna rangi rava roto "
     "tahi tane tapu tau vai wai whai ika aro hiva manu mata motu niu papa ruo tika ulu aka ara ava fare hau "
     "hika hina hoku kahu kapa kau kiri lau lele mau moku nuku ola ono pali pape rere tara tua uru",
     "ka ma la na ho ti ke ki ko ku le li lo me mo ne no pa pu ra ri ro ta te wa hi",
     "lua nui loa kea lani tea roa iti pua hana moa rua koa lea tai va hiku kai kura lau mana manu mea nga ora "
     "pali puna rangi tahi tapu wai whenua",
     "nesia tonga hiva raro moana"},
    {TILE_BIT(FOREST) | TILE_BIT(GRASS) | TILE_BIT(HILLS),
     "aber ard bal bryn caer carn clon craig cul drum dun gal glas inver kil kin llan loch mor pen ros strath "
     "tal tre tul ach ben cair dal der fin gwen inis knock lis mon rath tir ban ken ath aven bally blair bran "
     "cam cas cloch cor crom dol droch dur gar gort innis kel kirk lan leth mal mul nant pit pont tor",
     "a na li de ma e i o y an en in ar er al el ly ri ra ne lo ve da",
     "more wen lin dour ross garry venny beg nagh lish keld van goch mory lochy wyn doon ally bane brack can "
     "dare dovey fern gan gour head lough mel nock ran reagh rick vale",
     "wynedd dia lainn moor ney"},
    {TILE_BIT(JUNGLE) | TILES_SWAMP | TILE_BIT(MOUNTAINS),
     "aca ama atla chal chapu coa cuau hue itza ixta maza metz mixco naha oco papa quetza teno teo tepe tez "
     "tla tol tula tzin xala xochi yau zaca zapo cal chi cozu iza mala oto pana tama toca ya aco alto ame ana "
     "ate axa ayo cala chia chima cico coli coyo cui eca hui ixca jala meta mica nopa ome pata tapa texo tiza "
     "tona",
     "ca li ma ti hua no co cu chi hui la lo me mi na pa pe qui ta te to xi ya za",
     "tlan pan can tepec co lco huaca pec titlan yan lan mal pa chco calco catl chan cingo huacan lapa malco "
     "nalco pam petl que tla tzin xtla yuca zinco",
     "huac tlan pan teca mayo"},
    {NORTH | TILES_SWAMP,
     "aava hame ilma jala kaja kale kari kemi koivu kuusa lahti lumi metsa niemi oula pohja raja rova saari "
     "salo savo suo tam tuuli vaara valke vesi viro yli aura hauki ii joki kivi korpi lappe musta otso ranta "
     "tervo ahti ala haapa halla harja heina hirvi honka ilo isko jarvi kanka karhu kauha kera kota kuiva "
     "lehti luoto maki manty neva paju pera rauta sini",
     "la ne ma ri ko ka ki le li lo mi mo na ni pa ra ro sa se ta to va ja ha",
     "la nen koski niemi vaara lahti salmi maa sto kka jarvi joki harju linna aho kangas kyla lampi luoto maki "
     "mo neva nki pera ranta saari selka suo vesi",
     "maa la nia sto"},
    {TILE_BIT(DIRT) | TILE_BIT(GRASS) | TILE_BIT(CLAY),
     "ak alt ar bal bay bor bur chag dar er gur kar khan kiz kok kul mur nar or sar tal tar tem tog tur ul ur "
     "yar zay zun al bat chel dol ir kem man ord sel tash ay bek bog bul char dal el jar jez kal kap kash koch "
     "kur kyz mer nur ok sag sem shar sul tek tok uz",
     "a u ai an i e o y ar al en er ir un ur ak ek ul ay im at um ash",
     "kent tau kul bulak gol balik dag su tal khan sai tobe bek gan dar abad bay bel chi dala gir hot kala kum "
     "lyk nur say shar tas ty zhar",
     "stan khai ordu tai gar"},
    {TILE_BIT(JUNGLE) | TILE_BIT(DIRT) | TILE_BIT(SAND),
     "ba bula da dodo ga ife ka kili ko kuma lu ma mba mo mwa na nde nya oba sa se ta tu uba wa ya za zi bo "
     "chi ila ji ke lo mu ngo ru so ti zu be bi bu cha de do fu go ha ja ju ki ku la li me mi ne nko nsa nyi o "
     "pe sha si su te to we",
     "la ma ndi ko ru si ba bu da ga ge ka ki le li lu mbe mi na ngo ni ra ta to wa za",
     "mba ndo ngwe koro sasa lele bezi tunde wayo goma ruka sani lolo kana bora meni bala bwe dugu fuma gara "
     "jani kosi landa lungu mbo nga ngani nza rere tala ziwa",
     "nda mbia ganda ngola wana"},
};

const char words_to_avoid[] =
    "anal anus arse ass bastard bitch bollo boner boob bugger butt caca chink choad clit cock coon crap cum cunt "
    "dago darky dick dike dildo dong douche dyke fag fanny fart fuc fuk gook hitler homo hooker jap jiz kaffir "
    "kaka kike kkk knob kum kurva kurwa merd minge mordo muff nazi negr nig nipple orgas orgy paki pedo pee penis perv piss "
    "poo porn prick pube puss puta puto queer rape rapis retard scrot scum semen sex shag shat shit slag slave "
    "slut spaz sperm spic spunk suck suka tard teat testi tit tosser turd twat urin vagin vomit vulva wank whor wog wop";
/* clang-format on */
