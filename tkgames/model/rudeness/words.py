"""The rude words. The lists are model-written.

A star stands for any letters, so `idiot*` begins a word and `*idiot*` may be anywhere in one.
An underscore joins the words of a phrase.
"""

# Pupils swear in every language that they know, so these are rude in every game.
EVERYWHERE = {
    "en": """
        *fuck* *fukk* *fck* *fvck* *phuck* fuk fuking fuker fuq fuc fcuk* fking fkn stfu gtfo wtf
        *shit* shyt *bitch* biatch* biotch btch* *cunt* *asshole* *arsehole* *asshat* asswipe*
        assface asshead dumbass* jackass* fatass* smartass* badass kiss_my_ass arse arses arsed
        *dickhead* dickface dickwad dicks dickweed bigdick *cocksuck* cockhead cocks *blowjob*
        *handjob* rimjob blow_job hand_job *wanker* wanks wanking tosser* twat* bellend* knobhead*
        knobend nobhead bollock* bugger buggers buggery bastard bastards prick pricks *whore* slut
        sluts slutty skank skanky hooker hookers pimp pimps dilf crap craps crappy crapper craphead
        bullcrap piss pissed pisses pissing pisser pisshead pissoff turd turds poo poos poopoo pee
        peepee fart farts farted farting fartface butthole* butthead* buttface buttplug* butt_plug
        buttcrack bumhole* butts boob boobs boobies tits titty titties tiddies nipple nipples
        *penis* *vagina* vulva clit clitoris testicle* scrotum ballsack* nutsack* deez_nuts deeznuts
        ligma boner boners anus anal sex sexy sexting hentai xxx onlyfans *dildo* *orgasm* orgy
        *masturb* jerk_off jerkoff jack_off cum cumming cumshot* jizz* sperm horny nudes erection
        rape raped raping rapist* incest pedo pedos paedo* pedophil* pervert* perv *nigger* *nigga*
        niga negro negroes chink chinks gook spic spics kike kikes paki pakis wetback* wog wogs coon
        coons gyppo *faggot* fag fags faggy dyke tranny shemale lesbo homo homos retard retards
        retarded spaz spastic *idiot* moron morons moronic imbecile* stupid* dumb loser losers
        scumbag* jerk sucks you_suck suck_my suck_it damn damned dammit goddam* screw_you shut_up
        kill_yourself kys your_mom your_mum ur_mom ur_mum yo_mama yo_momma *hitler* nazi nazis
        sieg_heil kkk swastika pussy* pussies poop poops pooped pooping poopy poophead poopface porn
        porno* pornhub pornstar* milf milfs vibrator vibrators dumbhead douche douchebag* buttcheek*
        bdsm deepthroat* gangbang* genitals pubes nude threesome schlong viagra erotic* ejaculat*
        pikey darkie raghead towelhead neonazi* fatso dork dimwit nitwit numbnuts bimbo feck
        arsewipe shag shagging
    """,
    "de": """
        *scheiß* scheis scheise *fick* *fotze* *votze* *wichs* *wixer* *wixxer* wixen hure huren*
        *hurensohn* huso nutte nutten *schlampe* *pimmel* *pisser* pisse pissen *verpiss* pissnelke
        *kacke* kack kacka kacker* kackwurst kackhaufen kackbratze pups pupsen pupser kotze kotzen
        kotzbrocken popo titte titten muschi* schwanzlutscher* schniedel* pullermann hoden hodensack
        sperma *orgasmus* bumsen vögeln *schwuchtel* tunte kanake* kanacke* neger* zigeuner*
        polacke* schlitzauge* judensau spast spasti* spacko spacken mongo *missgeburt* *mißgeburt*
        behindi krüppel trottel* volltrottel vollpfosten vollhorst depp deppen volldepp dummkopf*
        blödmann blödian blöd blöde blöder doof doofe doofer doofi drecksau drecksack dreckskerl
        dreckstück mistkerl miststück mistvieh saukerl schweinehund sackgesicht fettsack fettsau
        flittchen luder zuhälter bordell kinderschänder vergewaltig* halt_die_fresse halts_maul
        halt_dein_maul fresse leck_mich deine_mutter deine_mudda dumme_kuh hakenkreuz verdammt
        arsch* *arsch *arschloch* *arschgeige* verarsch* *furz furzen furzer* fürze furzkopf dödel
        hackfresse* nippel onanier* poppen pinkeln popel tittchen dummbatz dumpfbacke hohlkopf
        schwachkopf* vollspast* blöde_kuh dumme_sau
    """,
    "mk": """
        *курац* курот курови курче курчина курчиња курец куроглав* курва курви курво курвата курвин*
        курвар* курвиште курветина пичка пички пичко пичката пичле пизда пизди пиздо пиздата ебам*
        ебем* ебат* ебење ебана ебано ебани ебан ебач* еби_се ебисе јебем* јебам* јеби јебига јебо*
        јебен* заеб* зајеб* одеб* одјеб* наеб* изеб* гомно* гомна* гомнар* говно говна* срање* срања
        серам серем серко серат посран* усран* насран* мочка мочам мочко помочан* измочан* лајно
        лајна прдеж* прдам прди прдло прдла шупак* шупчина газот газиште гузица цицки цицка мадиња
        мудиња дркам дркање дркаџи* дркач* дрка педер* пешко дроља дрољо ороспиј* ороспи фуфа фуфица
        копиле* копилиња секс секси порно* кретен* будала будало будали будалетинк* глупак* глупач*
        глупав* глуп глупа малоумен малоумник тапоглав* ѓубре_едно стоко шиптар* циган циганка
        цигани циганиште чамуга мајка_ти мамичето мамицата мамата_твоја пуши_кур пуши_го хитлер*
        нацист* фак фак_ју факју пичкица пичкиште пичкетина пичкамат* пичкати* поебам дебил дебили
        дебилу дебилен дебилка дебилче ретард ретарди ретардиран* мочано курташак* *ебемти* *ебамти*
        ебаг* ебига ебиму* ебал* ебеш* ебиветар* дркај* дркаш куров курчев* курчин* курвиња гомнен*
        говнар* серење сереш серач* серон* мочај мочло пичкар* пичкин* пиздар* газолиж* мадето
    """,
    # Albanian and Turkish, which are spoken in Macedonian and German schoolyards.
    "others": """
        pidh pidhi pidhin qifsha* qifsh karlesh kari_im bytha byth siktir* orospu* amk amcik
    """,
}

# These are harmless in another of our languages: "dick" is German for thick, and "Kur" a cure.
AT_HOME = {
    "en": """
        ass asses dick cock tit bum slag bloody_hell butt wank semen
    """,
    "de": """
        schwanz kot sau opfer penner möpse notgeil kaka möse mösen pipi cock
    """,
    "mk": """
        кур кура газ гз гзот ебе еби ебеш сере кучка кучко кучки муда ass dick cock kar mut kurve
        мрш пиче
    """,
}

# Innocent words and names, or parts of them, that contain a starred word.
INNOCENT = """
    scunthorpe penistone shiitake shita shite shiti shito shitu shitz harshit ishit kshit reshit
    snigger niggard pussycat pussywillow jizzax fckw muckefuck fickle traffick ficksburg barsch
    marsch harsch arschin tischlampe schlamper tapisserie schuhwichse stiefelwichse muschik
    trottellumme pedersen pedern shitsu shitp pussytoes
"""
