# Ghosts met on an outing: IDs (text, said), avatars, and by group what each is doing (text), wants and offers.
# Slots in wants and offers: ${other_ghost}, ${other_place}.
everling/id:
  - text: K8LYN
    said: Katelyn
  - text: 10ZIN
    said: Tenzin
  - text: 2NDE
    said: Tunde
  - text: 1JIRU
    said: Wanjiru
  - text: 4TUNA
    said: Fortuna
  - text: 10DAI
    said: Tendai
  - text: 2LIP
    said: Tulip
  - text: 6TUS
    said: Sixtus
  - text: 9VEH
    said: Nineveh
  - text: 8KEN
    said: Aitken
  - text: 1ITA
    said: Juanita
  - text: 3SA
    said: Theresa
  - text: 4REST
    said: Forrest
  - text: 2PELO
    said: Tupelo
  - text: FA2MA
    said: Fatuma
  - text: AR2RO
    said: Arturo
  - text: PE2NIA
    said: Petunia
  - text: HOR10S
    said: Hortense
  - text: MOR10
    said: Morten
  - text: 1GARI
    said: Wangari
  - text: ER1
    said: Erwan
  - text: MAR1
    said: Marwan
  - text: RIZ1
    said: Rizwan
  - text: 2ULI
    said: Tuuli
  - text: SA2
    said: Satu
  - text: O4I
    said: Ofori
  - text: GAYA3
    said: Gayatri
  - text: DMI3
    said: Dmitri
  - text: KA3N
    said: Katrin
  - text: 3STAN
    said: Tristan
  - text: N8HAN
    said: Nathan
  - text: 8AN
    said: Eitan
  - text: LNOR
    said: Eleanor
  - text: MLE
    said: Emily
  - text: DDRE
    said: Deirdre
  - text: QCUMBR
    said: Cucumber
  - text: NML
    said: Enamel
  - text: LMNOP
    said: Elemenopy
  - text: PL8O
    said: Plato
  - text: CAN9
    said: Canine
  - text: 10NIEL
    said: Tenniel
  - text: SK8R
    said: Skater
  - text: PO8O
    said: Potato
  - text: MI10S
    said: Mittens
  - text: 4CEPS
    said: Forceps
  - text: 2BA
    said: Tuba
  - text: 1TON
    said: Wonton
  - text: S2PA
    said: Stupa
  - text: CAM4
    said: Camphor
  - text: 10PURA
    said: Tempura
  - text: SALU2
    said: Saludos
  - text: BR1
    said: Bruno
  - text: NEPT1
    said: Neptuno
  - text: PIN8
    said: Pinocho
  - text: BIZC8
    said: Bizcocho
  - text: 100CIA
    said: Ciencia
  - text: 1000ENA
    said: Milena
  - text: E1000IO
    said: Emilio
  - text: JA1000A
    said: Jamila
  - text: 10TINO
    said: Destino
  - text: 3VISO
    said: Treviso
  - text: 8NE
    said: Ottone
  - text: GI8
    said: Giotto
  - text: RIS8
    said: Risotto
  - text: 7MBRE
    said: Settembre
  - text: 9LLA
    said: Novella
  - text: 6MOUR
    said: Seymour
  - text: LU7
    said: Lucette
  - text: CO7
    said: Cosette
  - text: 100DRA
    said: Sandra
  - text: 20CENT
    said: Vincent
  - text: 6MONE
    said: Simone
  - text: 6LVIE
    said: Sylvie
  - text: ALI6A
    said: Alicia
  - text: 10DIER
    said: Didier
  - text: 2NISE
    said: Denise
  - text: NAR6
    said: Narcisse
  - text: 8UNG
    said: Achtung
  - text: N8IGAL
    said: Nachtigall
  - text: 11RIEDE
    said: Elfriede
  - text: AN3
    said: Andrei
  - text: KLA4
    said: Klavier
  - text: 2FEL
    said: Zweifel
  - text: OLI4
    said: Olivier
  - text: D11IN
    said: Delfin
  - text: H1Z
    said: Heinz
  - text: 3KAN
    said: Mikan
  - text: 7MI
    said: Nanami
  - text: 5RO
    said: Goro
  - text: 1RO
    said: Ichiro
  - text: 8KO
    said: Hachiko
  - text: 3DORI
    said: Midori
  - text: SA9RA
    said: Sakura
  - text: 4KO
    said: Yoko
  - text: KEN1
    said: Kenichi
  - text: DAI5
    said: Daigo
  - text: 10UR
    said: Onur
  - text: 1CAN
    said: Bircan
  - text: 5IR
    said: Beshir
  - text: 100JAN
    said: Stoyan
  - text: 3GLAV
    said: Triglav
  - text: 5RA
    said: Petra
  - text: E2RD
    said: Edvard
  - text: KRI100F
    said: Kristof
  - text: 3VLIG
    said: Trevlig
  - text: CHARL8
    said: Charlotte
  - text: 1TA
    said: Ekta
  - text: 2STI
    said: Dosti
  - text: 4ULATA
    said: Charulata
  - text: 9SHAD
    said: Naushad
  - text: VIV1
    said: Vivek
  - text: 100RAV
    said: Saurav
  - text: 8OZI
    said: Baozi
  - text: 3MAO
    said: Sanmao
  - text: 5KONG
    said: Wukong
  - text: 10KO
    said: Kumiko
  - text: 2LANI
    said: Tulani
  - text: 3ZIZA
    said: Aziza
  - text: 7ABIB
    said: Habib
  - text: 5ALID
    said: Khalid
  - text: SU3AD
    said: Suad
  - text: K0FI
    said: Kofi
  - text: NG0ZI
    said: Ngozi
  - text: M0ANA
    said: Moana
  - text: AR0HA
    said: Aroha
  - text: 1NTI
    said: Inti
  - text: X0CHI
    said: Xochi
  - text: 5IPHO
    said: Sipho
  - text: 7HABO
    said: Thabo
  - text: 4MARA
    said: Amara
  - text: L1NH
    said: Linh
  - text: M1NJI
    said: Minji
  - text: 5IOBHAN
    said: Shivawn
  - text: CER1S
    said: Cerys
  - text: 4NOUK
    said: Anouk
  - text: D3WI
    said: Dewi
  - text: T4LA
    said: Tala
  - text: Z3NEBE
    said: Zenebe
  - text: N4NUQ
    said: Nanuq
  - text: 2MELO
    said: Tumelo
  - text: 1DA
    said: Wanda
  - text: 1JALA
    said: Wanjala
  - text: RO1
    said: Rowan
  - text: BRON1
    said: Bronwen
  - text: SAF1
    said: Safwan
  - text: 1YAMA
    said: Wanyama
  - text: GUNA1
    said: Gunawan
  - text: SETIA1
    said: Setiawan
  - text: AN21
    said: Antoine
  - text: AN1
    said: Anwen
  - text: 2RID
    said: Turid
  - text: 2RAN
    said: Turan
  - text: 2SHAR
    said: Tushar
  - text: 2LSI
    said: Tulsi
  - text: RI2
    said: Ritu
  - text: BA2
    said: Batu
  - text: VEN2RA
    said: Ventura
  - text: 2CAN
    said: Toucan
  - text: 2DOR
    said: Tudor
  - text: 2SDAY
    said: Tuesday
  - text: CAR2N
    said: Cartoon
  - text: 2REEN
    said: Tureen
  - text: 2PEE
    said: Toupee
  - text: BIN2
    said: Bintou
  - text: KER2
    said: Kerttu
  - text: 2MAINI
    said: Tumaini
  - text: PA3CK
    said: Patrick
  - text: BEA3CE
    said: Beatrice
  - text: SAVI3
    said: Savitri
  - text: MAI3
    said: Maitri
  - text: 3VENI
    said: Triveni
  - text: 3NITY
    said: Trinity
  - text: 3XIE
    said: Trixie
  - text: AS3D
    said: Astrid
  - text: PU3
    said: Putri
  - text: FI3
    said: Fitri
  - text: PE3
    said: Petri
  - text: CI3NE
    said: Citrine
  - text: PAS3
    said: Pastry
  - text: 3CLE
    said: Treacle
  - text: PAN3
    said: Pantry
  - text: 3VET
    said: Trivet
  - text: OS3CH
    said: Ostrich
  - text: GEOME3
    said: Geometry
  - text: 3PTI
    said: Tripti
  - text: CA3ONA
    said: Catriona
  - text: 4BES
    said: Forbes
  - text: CLIF4D
    said: Clifford
  - text: OKA4
    said: Okafor
  - text: 4TUNE
    said: Fortune
  - text: 4SYTH
    said: Forsyth
  - text: META4
    said: Metaphor
  - text: SEMA4
    said: Semaphore
  - text: PINA4
    said: Pinafore
  - text: 4KLIFT
    said: Forklift
  - text: 4MICA
    said: Formica
  - text: 4TNITE
    said: Fortnight
  - text: TRE4
    said: Trefor
  - text: NIKI4
    said: Nikifor
  - text: CRAW4D
    said: Crawford
  - text: 4MOSA
    said: Formosa
  - text: 40SIMO
    said: Fortissimo
  - text: 6PENCE
    said: Sixpence
  - text: ES6
    said: Essex
  - text: 6TEN
    said: Sixten
  - text: CLAS6
    said: Classics
  - text: PHY6
    said: Physics
  - text: 7OAKS
    said: Sevenoaks
  - text: K8
    said: Kate
  - text: T8UM
    said: Tatum
  - text: P8ON
    said: Peyton
  - text: CL8ON
    said: Clayton
  - text: L8ON
    said: Leighton
  - text: REN8
    said: Renate
  - text: B8MAN
    said: Bateman
  - text: Y8S
    said: Yeats
  - text: CR8
    said: Crate
  - text: SL8
    said: Slate
  - text: TEMPL8
    said: Template
  - text: PRIM8
    said: Primate
  - text: GR8ER
    said: Grater
  - text: W8ER
    said: Waiter
  - text: ROT8
    said: Rotate
  - text: NEG8
    said: Negate
  - text: ORN8
    said: Ornate
  - text: SED8
    said: Sedate
  - text: GYR8
    said: Gyrate
  - text: TOM8O
    said: Tomato
  - text: CR8ER
    said: Crater
  - text: FR8
    said: Freight
  - text: BE9
    said: Benign
  - text: QUI9
    said: Quinine
  - text: SATUR9
    said: Saturnine
  - text: LEO9
    said: Leonine
  - text: MEZZA9
    said: Mezzanine
  - text: 9PIN
    said: Ninepin
  - text: 9A
    said: Naina
  - text: SU9A
    said: Sunaina
  - text: ASI9
    said: Asinine
  - text: 10LEY
    said: Tenley
  - text: KIRS10
    said: Kirsten
  - text: TORS10
    said: Torsten
  - text: AUS10
    said: Austen
  - text: KRIS10
    said: Kristen
  - text: CARS10
    said: Carsten
  - text: MAR10
    said: Marten
  - text: 10NYSON
    said: Tennyson
  - text: 10DRIL
    said: Tendril
  - text: 10NIS
    said: Tennis
  - text: AN10NA
    said: Antenna
  - text: KIT10
    said: Kitten
  - text: TAR10
    said: Tartan
  - text: U10SIL
    said: Utensil
  - text: S10CIL
    said: Stencil
  - text: 10GIZ
    said: Tengiz
  - text: 10NOR
    said: Tenor
  - text: GLU10
    said: Gluten
  - text: AY10
    said: Ayten
  - text: CHE10
    said: Chetan
  - text: K80
    said: Katie
  - text: M80
    said: Matey
  - text: LC
    said: Elsie
  - text: KC
    said: Casey
  - text: RT
    said: Artie
  - text: FE
    said: Effie
  - text: SME
    said: Esme
  - text: LN
    said: Ellen
  - text: LX
    said: Alex
  - text: IV
    said: Ivy
  - text: NRG
    said: Energy
  - text: XLNT
    said: Excellent
  - text: NV
    said: Envy
  - text: QT
    said: Cutie
  - text: XS
    said: Excess
  - text: NTT
    said: Entity
  - text: FEG
    said: Effigy
  - text: RKDA
    said: Arcadia
  - text: MRLD
    said: Emerald
  - text: CWEED
    said: Seaweed
  - text: TPOT
    said: Teapot
  - text: PNUT
    said: Peanut
  - text: BHIVE
    said: Beehive
  - text: XMOOR
    said: Exmoor
  - text: JWALK
    said: Jaywalk
  - text: CGULL
    said: Seagull
  - text: LBOW
    said: Elbow
  - text: MBER
    said: Ember
  - text: NZO
    said: Enzo
  - text: RCHIE
    said: Archie
  - text: UNICE
    said: Eunice
  - text: GNA
    said: Gina
  - text: VRA
    said: Vera
  - text: PTER
    said: Peter
  - text: TCUP
    said: Teacup
  - text: SAS3
    said: Sastres
  - text: 6MO
    said: Seísmo
  - text: CA1000A
    said: Camila
  - text: 1000TON
    said: Milton
  - text: E1000IA
    said: Emilia
  - text: RA1000
    said: Ramil
  - text: 1000OS
    said: Milos
  - text: TA1000A
    said: Tamila
  - text: 3NTO
    said: Trento
  - text: 9MBRE
    said: Novembre
  - text: BISC8
    said: Biscotto
  - text: 8BRE
    said: Ottobre
  - text: LING8
    said: Lingotto
  - text: CAPP8
    said: Cappotto
  - text: 6MON
    said: Simon
  - text: 6RIL
    said: Cyril
  - text: 6BYLLE
    said: Sibylle
  - text: LU6E
    said: Lucie
  - text: FRAN6
    said: Francis
  - text: ANI7
    said: Anisette
  - text: JO7
    said: Josette
  - text: SU7
    said: Suzette
  - text: CHAUS7
    said: Chaussette
  - text: NOI7
    said: Noisette
  - text: 100DRO
    said: Sandro
  - text: 100TOS
    said: Santos
  - text: KE20
    said: Kévin
  - text: MEL20
    said: Melvin
  - text: CAL20
    said: Calvin
  - text: ME10
    said: Mehdi
  - text: 10ANE
    said: Diane
  - text: E10TH
    said: Édith
  - text: NA10A
    said: Nadia
  - text: 1GRID
    said: Ingrid
  - text: MART1
    said: Martin
  - text: ROB1
    said: Robin
  - text: LAP1
    said: Lapin
  - text: 11IE
    said: Elfie
  - text: XA4
    said: Xavier
  - text: JA4
    said: Javier
  - text: 1TEIN
    said: Einstein
  - text: 3KI
    said: Miki
  - text: 3YUKI
    said: Miyuki
  - text: 3CHIKO
    said: Michiko
  - text: NAO3
    said: Naomi
  - text: HIRO3
    said: Hiromi
  - text: MEGU3
    said: Megumi
  - text: 4SHI
    said: Yoshi
  - text: KI4
    said: Kiyo
  - text: SA4RI
    said: Sayori
  - text: 8RU
    said: Haru
  - text: 8NA
    said: Hana
  - text: 8YATO
    said: Hayato
  - text: 9MI
    said: Kumi
  - text: RI9
    said: Riku
  - text: TA9YA
    said: Takuya
  - text: KI9
    said: Kiku
  - text: 7KO
    said: Nanako
  - text: 7SE
    said: Nanase
  - text: SHIN5
    said: Shingo
  - text: RIN5
    said: Ringo
  - text: MAN5
    said: Mango
  - text: TAN5
    said: Tango
  - text: DIE5
    said: Diego
  - text: SHIN1
    said: Shinichi
  - text: KO1
    said: Koichi
  - text: YU1
    said: Yuichi
  - text: 2KO
    said: Niko
  - text: 2NA
    said: Nina
  - text: 10MOKO
    said: Tomoko
  - text: 1SEN
    said: Birsen
  - text: 1GUL
    said: Birgul
  - text: SA1
    said: Sabir
  - text: KA1
    said: Kabir
  - text: 10AT
    said: Onat
  - text: 100YKA
    said: Stoyka
  - text: HRI100
    said: Hristo
  - text: 5KO
    said: Petko
  - text: 5AR
    said: Petar
  - text: 3FON
    said: Trifon
  - text: 5KE
    said: Femke
  - text: 1LAVYA
    said: Eklavya
  - text: 2LLY
    said: Dolly
  - text: 4LIE
    said: Charlie
  - text: 4U
    said: Charu
  - text: 7VIK
    said: Satvik
  - text: 7YA
    said: Satya
  - text: 9MAN
    said: Nauman
  - text: 9REEN
    said: Naureen
  - text: 10RATH
    said: Dasrath
  - text: 100MYA
    said: Saumya
  - text: 3JAY
    said: Sanjay
  - text: HA3
    said: Hasan
  - text: 8SHIR
    said: Bashir
  - text: 7MING
    said: Qiming
  - text: 5MEI
    said: Wumei
  - text: 1LIN
    said: Yilin
  - text: 3IRA
    said: Samira
  - text: 3ISHA
    said: Aisha
  - text: 3ABLA
    said: Abla
  - text: 7ANAN
    said: Hanan
  - text: 7AMZA
    said: Hamza
  - text: 7ALIMA
    said: Halima
  - text: 5ADIJA
    said: Khadija
  - text: 5ALIL
    said: Khalil
  - text: SA3ID
    said: Said
  - text: FARA7
    said: Farah
  - text: SALA7
    said: Salah
  - text: 6ARIQ
    said: Tariq
  - text: 9ABRI
    said: Sabri
  - text: NA3IMA
    said: Naima
  - text: 0LUFEMI
    said: Olufemi
  - text: CH1DI
    said: Chidi
  - text: 4BENA
    said: Abena
  - text: Y4W
    said: Yaw
  - text: KW4ME
    said: Kwame
  - text: 3FUA
    said: Efua
  - text: 7ENDEKA
    said: Tendeka
  - text: Z0DWA
    said: Zodwa
  - text: N0MSA
    said: Nomsa
  - text: L3RATO
    said: Lerato
  - text: 8ONGANI
    said: Bongani
  - text: H1NE
    said: Hine
  - text: W1REMU
    said: Wiremu
  - text: L3ILANI
    said: Leilani
  - text: K4IMANA
    said: Kaimana
  - text: 5IONE
    said: Sione
  - text: 7EVITA
    said: Tevita
  - text: QU1SPE
    said: Quispe
  - text: N4YRA
    said: Nayra
  - text: 1TZEL
    said: Itzel
  - text: Y4RA
    said: Yara
  - text: 1RACEMA
    said: Iracema
  - text: 0ISIN
    said: Usheen
  - text: N1AMH
    said: Neev
  - text: 5AOIRSE
    said: Seersha
  - text: 3ILIDH
    said: Aylee
  - text: 7ADHG
    said: Tige
  - text: RH0DRI
    said: Rhodri
  - text: 8OGDAN
    said: Bogdan
  - text: Z5OFIA
    said: Zsofia
  - text: 1LKKA
    said: Ilkka
  - text: 4IGUL
    said: Aigul
  - text: 8OLORMA
    said: Bolorma
  - text: P3MA
    said: Pema
  - text: D0RJE
    said: Dorje
  - text: 5OMCHAI
    said: Somchai
  - text: M4LEE
    said: Malee
  - text: 7HUY
    said: Thuy
  - text: 8AYANI
    said: Bayani
  - text: J1HO
    said: Jiho
  - text: 5ELAM
    said: Selam
  - text: H0DAN
    said: Hodan
  - text: 4NAHIT
    said: Anahit
  - text: N1NO
    said: Nino
  - text: 5HIRIN
    said: Shirin

everling/avatar:
  - a walrus in a lifeguard’s vest
  - a grandmother made of folded bus maps
  - an octopus with a wristwatch on every arm
  - a suit of armour full of goldfish
  - a small raincloud in wellingtons
  - a stained-glass wrestler
  - a giraffe cropped at the neck by a height limit
  - the default avatar, still in its wrapper
  - a knitted astronaut with one loose thread
  - three ferrets sharing a ballgown
  - a lighthouse with knees
  - a bronze general, complete with pigeon
  - an axolotl in a judge’s wig
  - a passport photo enlarged to life size
  - a wedding cake with a slice missing
  - a pangolin tiled like a swimming bath
  - a pencil sketch with the guide lines left in
  - an upright piano that walks like a crab
  - a moth in a fur coat
  - a diving suit with a geranium for a head
  - a toddler-sized tyrannosaur in a cardigan
  - a shadow puppet, rods and all
  - an elderly man rendered in eleven triangles
  - a swarm of bees holding a handbag
  - a porcelain boxer mended with gold
  - a capybara with an orange on its head
  - a neon flamingo with one dead tube
  - a scarecrow in a very good kimono
  - an accountant with enormous swan’s wings
  - a traffic cone wearing a tiara
  - a jellyfish under a bowler hat
  - a tiger striped like a deckchair
  - a marble nymph in reading glasses
  - an ostrich on roller skates
  - a vending machine with kind eyes
  - a column of tea in the shape of a woman
  - a snail with a bay window in its shell
  - a skeleton in a sequinned tracksuit
  - an anglerfish whose lure is a desk lamp
  - a gingerbread sailor with a bitten ear
  - a cowboy running at four frames a second
  - a baobab in a plant pot, on castors
  - an origami bull folded from a tax demand
  - a mermaid in a wheeled bathtub
  - a polar bear in a flowered sun hat
  - a chess knight that moves accordingly
  - an empty sari, beautifully draped
  - a tortoise with a racing spoiler
  - a snowman with a deep tan
  - a cubist aunt seen from both sides at once
  - a peacock with a tail of paint swatches
  - an armchair with the dent of a sitter
  - a lobster in oven gloves
  - a clay soldier covered in thumbprints
  - a blue whale scaled down to fit indoors
  - an angel with a bicycle wheel for a halo
  - a teenager with a ringed planet for a head
  - a llama hung with conference lanyards
  - a balloon poodle, slowly deflating
  - an owl assembled from cutlery
  - a black-and-white film star with scratches
  - a hedgehog stuck all over with reminders
  - a samovar with a magnificent moustache
  - an exact copy of a tired dentist
  - a crocodile in a nurse’s cape
  - a bonfire in a dressing gown
  - a child’s crayon drawing of a horse
  - an iceberg, nine tenths under the floor
  - a mantis in a chef’s whites
  - a rag doll eight feet tall
  - a pharaoh in cycling shorts
  - an orangutan woven from copper wire
  - a lava lamp with a briefcase
  - a flock of starlings in the shape of a bishop
  - a mushroom in a flamenco dress
  - an elephant upholstered in green velvet
  - a sock puppet with no arm in it
  - a mosaic fisherman who sheds tiles
  - a goose in a high-visibility jacket
  - an hourglass that does handstands on the hour
  - a pirate made of sea glass
  - a sloth with painted-on speed lines
  - a nesting doll, the third of five
  - an inflatable king with a puncture patch
  - a fox in a beekeeper’s veil
  - a topiary ballerina, overdue for a trim
  - a tall stack of pancakes in a bow tie
  - an old red postbox on hen’s legs
  - a manta ray worn as a cape by nobody
  - the words AVATAR NOT FOUND in a woolly scarf
  - a badger in a lollipop lady’s coat
  - a grandfather clock with a nervous tic
  - a tuba with a family of wrens in it
  - a sumo wrestler made of soap bubbles
  - a bath towel folded into a swan
  - a heron on a shooting stick
  - a brass diving helmet on a unicycle
  - a queen of spades, the same way up both ways
  - a yak with a centre parting
  - a stick figure carrying its own pencil
  - a pineapple in a barrister’s gown
  - a cave painting of a hunter, jogging
  - a fridge covered in children’s drawings
  - a seahorse in jodhpurs
  - a tailor’s dummy bristling with pins
  - a panda with the colours swapped
  - a tornado in a hairnet
  - a wax emperor kept away from lamps
  - a stepladder with a sporran
  - a koala clinging to a hatstand
  - a jigsaw nun with a piece missing
  - a zebra that scans as baked beans
  - a gargoyle with a running nose
  - a kite flying a small boy
  - a hippo in a paper crown
  - a ship in a bottle, under full sail
  - an X-ray of someone who swallowed a key
  - a bagpipe that breathes when it thinks
  - a chameleon stuck on tartan
  - a garden gnome of heroic proportions
  - a rhino made of corrugated card
  - a disco ball in a duffel coat
  - a stork with a bundle of parking tickets
  - a matador cut from a cereal packet
  - a sandcastle with its drawbridge up
  - a pelican with a pouch of loose change
  - a mummy wrapped in till receipts
  - a bonsai oak with a tiny rope swing
  - a sheep with steel wool
  - a camel with a hump for each weekday
  - a chandelier walking on its candles
  - a mole in a miner’s lamp and pearls
  - a blancmange with military bearing
  - a tower of four squabbling teddy bears
  - a cactus in a mohair jumper
  - a bride from the top of a cake
  - an egg timer wearing a wristwatch
  - a puffin with a beakful of pencils
  - a Viking made of flat-pack shelving
  - a caterpillar in sixteen odd slippers
  - a fountain pen that leaks when flattered
  - a gorilla in a christening gown
  - a windmill with its arms folded
  - a dodo with a survivor’s medal
  - a slice of toast bearing a saint’s face
  - a crash test dummy in evening dress
  - a warthog with immaculate nails
  - a bouquet with a pair of shins
  - an eel threaded through a trombone
  - a chalk outline, up and about
  - a dumpling in a bamboo sedan chair
  - a moose with coats hung on its antlers
  - a lace doily in the shape of a bouncer
  - a volcano with a tea cosy on
  - a penguin in a Hawaiian shirt
  - a typewriter that trots on its keys
  - a centaur whose back half is a bicycle
  - a toad on a tasselled cushion
  - a pillar of salt, looking over its shoulder
  - a raccoon in a borrowed mayoral chain
  - a telephone box full of ivy
  - a genie with a thermos for a lamp
  - a woodlouse in plate armour
  - a willow-pattern couple on their bridge
  - a bat hanging from its own umbrella
  - a loaf of rye in a headscarf
  - a sphinx with a stick-on nose
  - a dachshund that arrives in instalments
  - a tin robot with a key out of reach
  - an aubergine in a cricket jumper
  - a narwhal with doughnuts on its tusk
  - a heap of autumn leaves in a trilby
  - a green man from a pedestrian crossing
  - a kangaroo with a filing system
  - a candle burning at both ends
  - a minotaur with a ball of wool
  - a lemur in a referee’s strip
  - a rolled carpet with feet sticking out
  - an igloo with a satellite dish
  - a duchess painted on an egg
  - a porcupine with corks on every quill
  - a concertina in a pinstripe suit
  - a comet on a short lead
  - a vulture in a party hat
  - a brick wall with one raised eyebrow
  - a sardine tin with five faces in it
  - a gondolier standing in a soup bowl
  - a bison made of burnt matches
  - a snow globe with a blizzard of its own
  - a cockerel in a nightcap
  - a gramophone with a lily for a horn
  - a yeti shaved for the summer
  - a pretzel doing yoga
  - a harp strung with spaghetti
  - a tapir in striped pyjamas
  - a wanted poster with a winning smile
  - a hot-water bottle with a stethoscope
  - a dragon the size of a teaspoon
  - a pair of trousers with great presence
  - an armadillo with a luggage rack
  - a rainbow in shades of office beige
  - a beetroot with a monocle
  - a marionette holding its own strings
  - a squid in a graduation gown
  - a haystack with one glinting needle
  - a carousel horse, still on its pole
  - a bust of a composer on a skateboard
  - a meerkat on a tennis umpire’s chair
  - a cuckoo that wears its clock as a hat
  - a plate of jollof rice in sunglasses
  - a gladiator armed with kitchen things
  - a starfish in five mittens
  - an oil portrait that ducks under doorways
  - a paper bag with a confident stride
  - a wolf in a sheepskin car coat
  - a pagoda that telescopes when shy
  - a dung beetle rolling a globe
  - a surgeon made of pipe cleaners
  - a watermelon with a gap-toothed grin
  - a phoenix at the ash stage
  - a barber’s pole in a kilt
  - an otter juggling one pebble
  - a constellation with the lines drawn in
  - a shopping trolley with a limp
  - a cobra in a roll-neck sweater
  - a tea bag with a title
  - an anteater in a snorkel
  - a rocking chair with racing numbers
  - a cyclops in a pair of spectacles
  - a dandelion clock holding its breath
  - a bulldog in a tutu
  - a tube map of a nervous system
  - a wheel of cheese in a sash of office
  - a hare with a tortoise tattoo
  - a cathedral at a scale of one to fifty
  - a witch on a cordless vacuum cleaner
  - a platypus with its parts labelled
  - a matchbox with someone peering out
  - a cherub with five o’clock shadow
  - a turkey in a flying helmet
  - a waterfall in a shower cap
  - a sewing machine with a stitched-on smile
  - an emu in a feather boa
  - a pop-up book open at the castle
  - a troll carrying its own bridge
  - a bowl of noodles with a topknot
  - a lion with a mane of clothes pegs
  - a thumbprint in a raincoat
  - a beaver in a hard hat and ball gown
  - a stack of hats with no one under it
  - a cello with a ladder in its stocking
  - a pufferfish in a corset
  - a scoutmaster carved from one potato
  - a moon with a sticking plaster
  - an abacus that fidgets
  - a donkey with a pinned-on tail
  - a knight rubbed from a church brass
  - a fire extinguisher in a smoking jacket
  - a flying squirrel with airline livery
  - a doll’s house with every light on
  - a garlic bulb in an opera cape
  - a mammoth in a block of ice, on wheels
  - a question mark with a walking stick
  - a spider in eight leg warmers
  - a samurai made of venetian blinds
  - a rubber duck with an admiral’s hat
  - a wombat, perfectly cubic
  - an eye chart that shrinks towards the feet
  - a fortune teller inside her own ball
  - a goat eating its own name tag
  - a pylon in a grass skirt
  - a boiled egg with a guard of soldiers
  - a leopard whose spots lag behind
  - a mop with a film star’s fringe
  - an archbishop made of marzipan
  - a crab with a sandwich board
  - a tumbleweed in spurs
  - a hot-air balloon with vertigo
  - a chimpanzee in a ruff
  - a pencil shaving that dances
  - an oyster wearing its pearl as a nose
  - a bus conductor in cross-stitch
  - a glacier with a handbag
  - a toucan with a zip for a beak
  - a suitcase with stickers from nowhere real
  - a banshee with a notepad
  - a leek in a rugby shirt
  - an alpaca with a beehive hairdo
  - a puddle reflecting a tall stranger
  - a jack-in-the-box on a worn-out spring
  - a firefly in a lampshade
  - a baker made of rising dough
  - a dalmatian with its dots joined up
  - a four-poster bed with the curtains shut
  - a gecko stuck to a pane of glass
  - a Roman senator in a fitted sheet
  - an onion in eleven cardigans
  - a stegosaurus with dinner plates
  - a park bench with a memorial plaque
  - a magpie dripping with paste jewels
  - an astronomer made of soot
  - a cocktail with a lifebelt
  - a seal balancing a full tea service
  - a road sign of a man with a shovel
  - a gorgon with her snakes in curlers
  - a lawnmower with a daisy behind one ear
  - a pig with a slot in its back
  - a thundercloud in a school blazer
  - a conjuror’s assistant in two halves
  - a durian in a velvet jacket
  - a swordfish with a safety cap
  - a rucksack with a smaller rucksack
  - a nurse drawn in one unbroken line
  - a reindeer with a flat battery
  - a coral reef in a bathing costume
  - an accordion bus, standing on end
  - a hamster driving a bronze colossus
  - a hand of bananas, waving
  - a vampire with a dental brace
  - a quilt with a grandfather’s eyebrows
  - a woodpecker with a rubber beak
  - a revolving door in a commissionaire’s cap
  - a chilli pepper fanning itself
  - a unicorn with a corkscrew horn
  - a blueprint of a much taller person
  - a manatee in a wedding veil
  - a bag of marbles in a string vest
  - an old sea captain made of rope
  - a kiwi with a strap-on jet pack
  - a slot machine showing two lemons
  - a fern that curls up when addressed
  - a Trojan horse with a face at the hatch
  - a skunk carrying an air freshener
  - a tram ticket with a waxed moustache
  - a coconut in a life jacket
  - an albatross with a sailor round its neck
  - a radiator in a fur hat
  - a postage stamp queen, always in profile
  - a frog halfway to being a prince
  - a honeycomb in dungarees
  - a clown with the make-up on the inside
  - a cow with a map of the world on it
  - an anvil with butterfly wings
  - a librarian made of pressed flowers
  - a hyena with a straight face
  - a wind sock in a pilot’s jacket
  - a trifle with visible strata
  - a satyr in orthopaedic shoes
  - a quail with a periscope
  - a bar of soap worn thin with worry
  - a lumberjack in fuzzy felt
  - a scorpion with a feather duster
  - a washing machine on its spin cycle
  - an ice lolly in a heatwave
  - a griffin from a pub sign, still flat
  - a parrot with a pirate on its shoulder
  - a compost heap in a rosette
  - a fencer made of knitting needles
  - a prawn in a cocktail dress
  - an easel painting its own portrait
  - a dormouse asleep at the controls of a bear
  - a tangle of fairy lights, one flashing
  - a greyhound in a quilted housecoat
  - a bowling pin with a black eye
  - a lectern with an eagle’s temper
  - a sunflower that faces whoever is richest
  - a Highland cow with hair clips
  - a cassette tape trailing its insides
  - a harlequin in camouflage diamonds
  - a slug with a paper shell
  - a pepper mill with a waiter attached
  - a sarcophagus with a cat flap
  - a bear cub in its father’s suit
  - a metronome that nods at everything
  - an artichoke with its heart on its sleeve
  - a hammerhead shark in a tool belt
  - a footballer off a table, bar and all
  - a smoke ring in a fez
  - a cassowary with a handbell
  - an escalator that wears its own steps out
  - a baby with a long white beard
  - a beach hut on stilts, paddling
  - a silkworm in polyester
  - a mountaineer roped to a balloon
  - a kraken in a paddling pool
  - a wicker aunt with a picnic inside
  - a salmon climbing a ladder
  - a traffic light that blushes
  - an invisible man with a bad sunburn
  - a ladybird with a domino’s spots
  - a totally ordinary man, upside down
  - a teapot with a storm in it
  - a chinchilla in a lab coat
  - a pumpkin halfway to being a coach
  - a crow in a scarecrow’s hat
  - a mirage of an ice cream van
  - a lamb in a leather jacket
  - a fossil fish, still in its slab
  - a drum major made of liquorice
  - an okapi in mismatched stockings

everling/ghost/religious:
  - text: reading Death a list of the things it has missed
    wants: a fresh insult for Death, as ${other_ghost} has used them all
    offers: a blessing that cancels the next mark of corruption
  - text: sticking a paper moustache on an idol of Famine
    wants: a lookout until the glue has set
    offers: "the rest of the moustaches: +1 to a roll to get in"
  - text: returning a wreath to Death, marked NOT KNOWN HERE
    wants: Death’s address, which ${other_ghost} says is “Behind You”
    offers: the wreath, whose wearer no trouble picks on for a stop
  - text: apologising to Toothache, just in case
    wants: this kept from ${other_ghost}, who would rate them down
    offers: a lucky molar, good for one reroll
  - text: carving a gargoyle of Hiccups from a live model
    wants: the model given a fright, but not until the chin is done
    offers: "the offcut, which spits at liars: +1 to a clue roll"
  - text: lighting one candle for each year they have cheated Death
    wants: the flame carried to ${other_place} without running
    offers: a candle that gutters in time to skip one trouble
  - text: towing an effigy of Debt about on a string
    wants: to be let off the hyre they owe ${other_ghost}
    offers: the effigy, which takes the blame for one bad rating
  - text: confessing to strangers that they rather miss sleep
    wants: a bedtime story, told right to the end
    offers: "a word with ${other_ghost}: +1 to rolls with them"
  - text: collecting names to have Drizzle made a Misfortune
    wants: five signatures and one from ${other_ghost}
    offers: a good rating, and a tale of a spoilt picnic
  - text: fasting from sarcasm, with ten minutes to go
    wants: shielding from a passing fool in a remarkable hat
    offers: "all the saved-up sarcasm: +2 to a roll to persuade"
  - text: selling splinters of the bus that got them
    wants: a sworn witness to the bus, such as ${other_ghost}
    offers: a splinter, which stops any one trouble dead
  - text: blessing hoverboards against Gravity
    wants: a runaway board headed off (roll)
    offers: "a blessed sole: +1 to a roll to race or flee"
  - text: drawing up a seating plan for the Last Judgement
    wants: ${other_ghost} talked into sitting beside Famine
    offers: a good rating, and a seat near the exit
  - text: doing penance for having said “rest in peace”
    wants: a noisy escort for three laps of the place
    offers: their rattle, to stay awake for one hour that you lack

everling/ghost/getaway:
  - text: wriggling out of a straitjacket, against the clock
    wants: tighter knots, ideally tied by ${other_ghost}
    offers: "a lesson in slipping free: +1 to a roll to flee"
  - text: sewing a false bottom into their own shadow
    wants: a small, guilty object to test it with
    offers: room in it to hide the party from one trouble
  - text: posing as a maintainer with a hand-drawn badge
    wants: to be loudly believed in front of ${other_ghost}
    offers: "a spare badge: +1 to a roll to persuade"
  - text: hiding from a game that ended three years ago
    wants: proof from ${other_ghost} that the search is off
    offers: a hiding place, to skip any one trouble
  - text: selling keepsakes with suspiciously long inscriptions
    wants: a snow globe taken to ${other_place}, unread
    offers: a keepsake inscribed with any one clue
  - text: shredding a diary and eating the vowels
    wants: the last page back from ${other_ghost}, unread
    offers: a blank alibi, good for wiping one bad rating
  - text: standing half in and half out of a wall
    wants: a good pull, and no questions
    offers: "${other_ghost}’s weakness for praise: +1 to rolls with them"
  - text: answering to the wrong ID, a beat too late
    wants: drilling in their cover story until it sticks
    offers: their last false ID, which still has a good rating on it
  - text: practising looking innocent
    wants: an alibi for last night that ${other_ghost} will swallow
    offers: to take the risk of the party’s next exploit
  - text: sorting a ring of four hundred keys by taste
    wants: the one key they lack, which ${other_ghost} wears
    offers: a key good for one free fold, then turns to liquorice
  - text: tunnelling out of a cell they have brought with them
    wants: a guard to outwit, played with conviction
    offers: the spoon, which digs one free fold
  - text: picking a lock that is attached to nothing
    wants: a door worthy of it, described in detail
    offers: the lock, which keeps any one trouble shut in
  - text: wiping their fingerprints off everything they pass
    wants: one print lifted off the ceiling (roll)
    offers: gloves that pin one bad rating on Mister 0FIR
  - text: trying passwords on a tortoise, which is a safe
    wants: ${other_ghost}’s first school (St Olaf’s) found out
    offers: "half the contents: two hyres and a lettuce"

everling/ghost/experiential:
  - text: ranking every shade of blue, and up to number 4,012
    wants: a new blue, described from memory
    offers: "a critic’s eye over one avatar: +1 to persuade, once"
  - text: covering their eyes to avoid spoilers
    wants: leading to ${other_place} without seeing a thing
    offers: their blindfold, in which one fold needs no roll
  - text: weeping at a fire notice, having taken it for a poem
    wants: to meet the author, or anyone who will claim to be
    offers: a good rating, with eleven pages of praise attached
  - text: replaying four seconds of recorded birdsong
    wants: the bird named (it is a squeaky gate, as ${other_ghost} can tell)
    offers: the four seconds, real sound, enough to stop a trouble
  - text: reviewing the place with their back to it
    wants: three details to make the review sound first-hand
    offers: a rave review, worth a good rating
  - text: hearing a famous joke one word a day, to make it last
    wants: to be kept from ${other_ghost}, who knows the ending
    offers: “A horse walks”, which holds a trouble rapt
  - text: wearing a borrowed head cold, and loving it
    wants: to be fussed over like a real invalid
    offers: one sneeze, which blows a trouble away
  - text: licking each colour in a paintbox and taking notes
    wants: the ochre that ${other_ghost} borrowed and bit
    offers: a dab of white that paints out one mark of corruption
  - text: framing a puddle before it dries
    wants: foot traffic kept off it until the critics come
    offers: the spare frame, which earns two hyres
  - text: trying to be bored, for the first time since the scan
    wants: the dullest story the party knows
    offers: two hyres that they were going to waste
  - text: guiding a tour group that left some time ago
    wants: a new group to lead to ${other_place}
    offers: the guide’s umbrella, which leads one trouble away
  - text: saving a seat for a friend with a heap of coats
    wants: ${other_ghost}, who simply forgot, to say sorry
    offers: a coat so arched that it gives +1 to persuade
  - text: unwrapping the same present over and over
    wants: a surprise put in the box while they look away
    offers: "the first present, a torch: +1 to a clue roll"
  - text: auditioning strangers for a recurring dream
    wants: a faceless pursuer and someone to be the exam
    offers: "a hyre, and a nightmare: +1 against one trouble"

everling/ghost/performance:
  - text: miming an opera until they can afford the sound
    wants: a pledge of one hyre from ${other_ghost}
    offers: a dramatic diversion, to skip any one trouble
  - text: being sawn in half by an absent conjuror
    wants: their legs caught as they run past (roll)
    offers: the saw, which cuts one move down to no time
  - text: juggling two balls and a gap
    wants: the third ball back from ${other_ghost}
    offers: the gap, which swallows one bad rating
  - text: painting portraits of passers-by as they used to look
    wants: a sitter who will keep still while a hyre passes
    offers: a touch-up that restores a coarser avatar
  - text: performing both halves of a double act
    wants: their old partner ${other_ghost} talked round
    offers: "a joke that has never failed: +1 to persuade, once"
  - text: stuck in the accent of their last part, even in text
    wants: an insult bad enough to shock them out of it
    offers: "the accent, a duke’s: +1 to a roll to persuade"
  - text: hiding behind a prop tree with stage fright
    wants: someone to go on first and be worse
    offers: a good rating, signed “A Tree”
  - text: understudying a stranger, one step behind
    wants: to study ${other_ghost} next, with an introduction
    offers: to stand in, and take the party’s next bad rating
  - text: throwing roses at themselves from the wings
    wants: a fan letter from ${other_ghost}, real or forged
    offers: "a dozen roses: +1 to a roll to persuade"
  - text: conducting an orchestra that could not get this hyre
    wants: volunteers to sit in and look like oboists
    offers: the baton, which brings one trouble to a stop
  - text: sculpting a huge head that has come out wrong
    wants: it to look less like ${other_ghost} by tonight
    offers: the first attempt, hollow, to hide in from one trouble
  - text: polishing an acceptance speech for no award
    wants: a prize, of any kind, presented by surprise
    offers: a mention in it, worth a good rating each
  - text: feeding lines to a dummy that has stopped replying
    wants: ${other_ghost} to stop calling it wooden
    offers: a thrown voice, which sends one trouble elsewhere
  - text: walking a tightrope that is lying on the ground
    wants: gasps, and one end raised by an inch
    offers: the pole, which turns one fall or miss into a wobble

everling/ghost/interaction:
  - text: losing at draughts to their own recording
    wants: a way to cheat that they would not have thought of
    offers: a recording of the party, to decoy one trouble
  - text: being It in a game of tag that covers the whole city
    wants: help getting within reach of ${other_ghost}
    offers: a cry of “Home!” that halts one trouble
  - text: testing a game whose only rule so far is “no biting”
    wants: two more rules and someone to try them on
    offers: "a tester’s pass: a free fold to ${other_place}"
  - text: holding a conker that has beaten six hundred others
    wants: a challenger, and no questions about the vinegar
    offers: "the runner-up: +1 to a roll to fight"
  - text: refereeing everyone in sight, unasked
    wants: a red card served on ${other_ghost}
    offers: to rule one miss a false start, to be taken again
  - text: pondering the same chess move since last spring
    wants: the move taken to ${other_ghost}, who resigned in May
    offers: "a plan six moves deep: +1 to a roll at the next stop"
  - text: carrying ninety-nine wheels of cheese, very slowly
    wants: persuading to drop just one
    offers: a wheel, which bowls over any one trouble
  - text: waiting to be picked for a team
    wants: to be picked first, just once, with people watching
    offers: to come along and take one mark of corruption for the side
  - text: building a house of cards with a guest wing
    wants: the queen of clubs, which ${other_ghost} has pocketed
    offers: a joker that pays any price of one hyre
  - text: guarding a goal that has been moved without them
    wants: one shot that they can save, and no pity
    offers: their gloves, which catch one mark of corruption
  - text: polishing a trophy for second place
    wants: a rematch with ${other_ghost}, on any pretext
    offers: "a list of the winner’s cheats: +1 to any one roll"
  - text: looking for the last piece of a jigsaw of themselves
    wants: a search of ${other_ghost}’s turn-ups
    offers: a corner piece that plugs one mark of corruption
  - text: counting to a million with their eyes shut
    wants: to be told where they had got to, plausibly
    offers: "a seeker’s eye: one clue, without a roll"
  - text: selling an extra life that nobody here needs
    wants: a sales pitch that would work on ${other_ghost}
    offers: the life, which clears every mark of corruption once

everling/ghost/philosophy:
  - text: arguing that they are not the same ghost as yesterday
    wants: a debt to ${other_ghost} declared somebody else’s
    offers: an argument that gets one bad rating struck out
  - text: dropping two weights to see if gravity has been patched
    wants: the same test run at ${other_place}
    offers: "a weight that falls upwards: one free fold"
  - text: replacing their avatar one piece at a time
    wants: to be told the moment they become someone else
    offers: the old pieces, to mend a coarser avatar
  - text: defending a thesis against an empty chair
    wants: one hard question, preferably from ${other_ghost}
    offers: a footnote in the party’s honour, worth a good rating
  - text: counting the fish that swim through them
    wants: today’s count taken to ${other_place}
    offers: a forecast of a shoal, to hide in from one trouble
  - text: doubting that anyone else is being simulated
    wants: to be really surprised by somebody
    offers: a spare hyre, since it can hardly matter
  - text: painting every raven black to protect a theory
    wants: the white one overhead caught (roll)
    offers: the tin, which makes one bad rating go unnoticed
  - text: writing the last page of a proof with a hole in page two
    wants: the bad news broken to ${other_ghost}, the co-author
    offers: a paradox that keeps any one trouble busy
  - text: weighing a promise before and after it is broken
    wants: a promise made now and broken within the hour
    offers: the difference, which comes to two hyres
  - text: growing a spot of corruption in a dish
    wants: a scraping from anyone who has been corrupted
    offers: a trial cure for one mark of corruption, with fizzing
  - text: defining “sandwich” for a court case
    wants: a borderline example that will ruin ${other_ghost}
    offers: "expert testimony: +1 to a roll to persuade"
  - text: trying not to think of a polar bear, for a grant
    wants: a distraction that lasts a full minute
    offers: "the bear, to put in a ghost’s head: +1 to persuade"
  - text: stepping in the same river twice, using a bucket
    wants: a witness who will stand up to ${other_ghost}
    offers: a ladle of it, to take one roll again
  - text: marking their own existence and giving it a low pass
    wants: one reason to round it up
    offers: the red pen, which turns a bad rating into a good one

everling/ghost/noble:
  - text: measuring the depth of other people’s bows
    wants: a report on how low ${other_ghost} really goes
    offers: a certificate of manners that excuses a bad rating
  - text: pouring imaginary tea in strict order of Popularity
    wants: a guest of lower rank, so as not to be served last
    offers: "a calling card: +1 to rolls at ${other_place}"
  - text: drafting a by-law against the drafting of by-laws
    wants: a seconder, and ${other_ghost} kept from the vote
    offers: one small by-law, which bans any one trouble
  - text: concealing a polka-dot sock from the wardens
    wants: it smuggled to ${other_place} and set free
    offers: a regulation uniform, which one trouble overlooks
  - text: being painted on a horse that has been held up
    wants: two ghosts to be the horse until it comes
    offers: a place in the background, worth a good rating each
  - text: carrying a glove about in search of a duel
    wants: the glove delivered to the face of ${other_ghost}
    offers: "to act as champion: +2 in the party’s next fight"
  - text: pawning the family motto a word at a time
    wants: the verb bought back from ${other_ghost}
    offers: the word “Never”, which stops any one trouble
  - text: cutting a ribbon in front of everything they use
    wants: a few words and light applause at the next one
    offers: the scissors, which declare one free fold open
  - text: ironing their own shadow
    wants: it held flat at the corners, without giggling
    offers: a valet’s attentions, which mend every coarser avatar
  - text: applying for permission to visit the living
    wants: a character reference from ${other_ghost}
    offers: a stamped permit for a free fold
  - text: training a line of swans to walk in step
    wants: the worst one marched to ${other_place}
    offers: an escort of swans, to see off one trouble
  - text: snubbing passers-by from a prepared list
    wants: to be snubbed back by somebody who matters
    offers: a snub so exclusive that it counts as a good rating
  - text: writing to thank someone for a thank-you letter
    wants: ${other_ghost} begged to let it end
    offers: a stamped envelope, which comes back with a clue
  - text: breaking in a butler who outranks them
    wants: someone else to ask him for the tea
    offers: his raised eyebrow, which takes a hyre off a price

everling/ghost/weird:
  - text: arriving a few seconds before their own legs
    wants: the legs held still long enough to catch up
    offers: "three seconds’ warning of one mishap: reroll it"
  - text: quarrelling with a duplicate over who gets the ID
    wants: a ruling from ${other_ghost}, who knew them before
    offers: the loser, to decoy one trouble
  - text: coughing up other people’s lost property
    wants: a thump on the back, as this one is an umbrella
    offers: the next thing up, which is a hyre
  - text: answering each question just before it is asked
    wants: a question to fit “Under the swan”, which they said at noon
    offers: one clue, in advance
  - text: walking a glitch on a lead
    wants: the glitch walked over to ${other_place}
    offers: one lick from it, which takes off a mark of corruption
  - text: standing on the ceiling and insisting it is the floor
    wants: their hat back, which has fallen up to the party
    offers: "a turn at their gravity: a free fold"
  - text: wearing two marks of corruption as jewellery
    wants: a bodyguard for the walk to ${other_place}
    offers: "expert advice: +1 to a roll to fold strange"
  - text: leaking a trail of small, identical chairs
    wants: the leak found and a finger put in it
    offers: as many chairs as it takes to block one trouble
  - text: casting the shadow of a much larger ghost
    wants: their own back from ${other_ghost}, who is enjoying it
    offers: "a loan of the big one: +2 against one trouble"
  - text: knitting loose polygons into a jumper
    wants: a sharp green triangle caught (roll)
    offers: a scarf that soaks up one mark of corruption
  - text: shedding a fine snow of full stops
    wants: sweeping up before any sentences get caught
    offers: a pinch of them, to end any one trouble
  - text: stuck at a quarter size since a botched wash
    wants: stretching, by four ghosts pulling evenly
    offers: the rest of the soap, which shrinks one trouble
  - text: appearing only in the corner of the eye
    wants: to be looked straight at, which takes two mirrors
    offers: "the knack: slip past one trouble unseen"
  - text: growing a second, more successful head
    wants: it talked out of leaving
    offers: its advice, worth +1 to a roll at the next stop

everling/ghost/personal:
  - text: moving a sofa round in search of the right wall
    wants: an honest opinion and four more hands
    offers: a lie-down on it that clears one mark of corruption
  - text: cooking a dinner that nobody can eat, out of habit
    wants: company at the table, ${other_ghost} above all
    offers: "a covered dish: +1 to a roll to persuade"
  - text: sitting on a suitcase that belongs to a guest
    wants: ${other_ghost} told, tactfully, that the visit is over
    offers: the guest towel, which wipes off a mark of corruption
  - text: drafting tonight’s five ratings, with much crossing out
    wants: one compliment coaxed out of ${other_ghost}
    offers: the fifth, a good rating that is going spare
  - text: peering at the neighbours through a portable net curtain
    wants: ${other_ghost} tailed (to a tuba lesson)
    offers: "a log of all who passed today: +1 to a clue roll"
  - text: labelling everything they own, down to the labels
    wants: a mug repossessed from ${other_ghost}
    offers: a label reading MINE, to claim one hyre
  - text: rebuilding their childhood kitchen from one photograph
    wants: a guess at what the yellow blur was
    offers: a back door that opens on any stop already visited
  - text: assembling a wardrobe from the inside
    wants: part F, and then the door
    offers: "the leftover screws: +1 to any one roll"
  - text: measuring the street for a carpet
    wants: the far end of the tape held, whatever happens
    offers: an offcut to sweep one bad rating under
  - text: teaching a simulated cat to ignore them properly
    wants: the cat’s other home traced, starting with ${other_ghost}
    offers: the cat, which knows one free fold
  - text: waiting in for a delivery, outdoors
    wants: someone to be them if it comes
    offers: "whatever it is: a ladder, for +1 to a roll"
  - text: boxing up the belongings of a former flatmate
    wants: the box taken to ${other_ghost} with no message
    offers: "a hoverboard from the box: +1 to a roll in a race"
  - text: returning a casserole dish borrowed before the scan
    wants: a gift to put in it, as it cannot go back empty
    offers: the lid, a shield against one mark of corruption
  - text: airing a bed for a sister who is still alive
    wants: an opinion on whether it looks too eager
    offers: a nap in it, which mends a coarser avatar
  - text: pairing socks from the whole building
    wants: the argyle that ${other_ghost} is wearing
    offers: "the odd ones, knotted into rope: +1 to a roll"
  - text: practising a casual wave for a neighbour
    wants: ${other_ghost} persuaded to wave back
    offers: two hyres saved for a date that they dare not ask for
  - text: defrosting a freezer with a hairdryer
    wants: the thing at the back prised out (a trifle)
    offers: the thing, which any ghost will pay a hyre to be rid of
  - text: holding a jumble sale of things they still want
    wants: every customer put off, politely
    offers: a doorbell that calls one trouble away
  - text: repainting their front door to throw off a relative
    wants: the relative, due now, sent elsewhere
    offers: the old door, which opens on one free fold
  - text: keeping a sourdough alive that has learned to text
    wants: a sitter for it, with firm views on bedtime
    offers: a spoonful, which swells to block any one trouble
  - text: forging a note to get out of a family dinner
    wants: an illness that a ghost could plausibly have
    offers: the second draft, which excuses one ghost from a trouble
  - text: walking an empty pram for the conversation
    wants: to be asked a really nosy question
    offers: a ride under the blanket, past any one trouble
  - text: counting the stairs, and getting one more than yesterday
    wants: a volunteer to stand on the new one
    offers: the stair, a step up worth +1 to a roll
  - text: hiding from their own cleaner, ashamed of the mess
    wants: five minutes of frantic tidying
    offers: whatever turns up, which is two hyres and a fork
  - text: dividing a record collection after a break-up
    wants: ${other_ghost} talked into giving up the blue one
    offers: their song, which makes one trouble stop and weep
  - text: steaming open a letter addressed to themselves
    wants: someone else to read it first (a library fine)
    offers: the kettle, to steam out one clue
  - text: teaching a parrot to take their calls
    wants: three phrases that will do for any occasion
    offers: the parrot, to keep one trouble talking
  - text: growing a marrow for a show, by editing the file
    wants: a story for the judge, ${other_ghost}
    offers: last year’s rosette, worth a good rating to its wearer
  - text: locked out, with the key visible on the mat inside
    wants: someone thin, or a way in from charm
    offers: "a skeleton key, remembered too late: one free fold"
  - text: winding forty clocks that all show the time of their scan
    wants: talking into letting one of them run
    offers: that clock’s lost hour, so that one move takes no time
