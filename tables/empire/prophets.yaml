# What a Prophet is made of. Rows are plain, or text with tags naming the themes they touch.
# Slot: ${other_prophet}, in empire/tie only.

empire/first-name: [
  Norbet, Doreena, Walt, Ilsabet, Osgood, Marvella, Thaddy, Perpetua, Lyman, Noreen,
  Elwin, Bernadine, Gus, Verlie, Orval, Maudie, Clovis, Eudora, Dwain, Glenys,
  Fintan, Dymphna, Ewart, Morag, Tibor, Zdenka, Casimir, Ludmila, Anatol, Ottilie,
  Eino, Sunniva, Joop, Wilma, Fausto, Nunzia, Spiro, Evdokia, Nestor, Amparo,
  Wilmer, Eulalia, Edmilson, Odete, Hipolito, Yolanda, Kwabena, Comfort, Festus, Bisi,
  Tendai, Lovemore, Abebe, Tsehay, Mamadou, Zodwa, Farouk, Nawal, Hormoz, Parvin,
  Nuri, Gulsen, Mendel, Shula, Dilip, Pushpa, Venkat, Nasreen, Tenzin, Malini,
  Noboru, Setsuko, Wing, Meifen, Bong, Soon-ja, Thuy, Dodong, Sione, Ngaire,
  Arlo, Berenike, Cosmo, Delphine, Emeric, Floyd, Gudrun, Horace, Imelda, Jurgen,
  Kasimira, Leland, Myrna, Nils, Oralee, Prosper, Radmila, Selwyn, Thelma, Ulrich,
  Vesna, Wendell, Ximena, Yevgenia, Zoltan, Adaeze, Babak, Chidi, Dalisay, Efua,
  Fumio, Gamal, Hyun-woo, Indrani, Jomo, Kalinda, Lupe, Mehmet, Nomvula, Oyuna,
  Paz, Rashida, Somchai, Tomasa, Usha, Vusi, Wiremu, Xuan, Yusra, Zubin,
  Alwin, Beryle, Cedrick, Dorcas, Edwy, Freeda, Garnet, Hilder, Jessamy, Kennard,
  Merv, Nesta, Phyllida, Quenton, Stanlow, Velda, Wilbert, Zelma, Ambrus, Bertil,
  Clemmie, Derwent, Fenwick, Gladwin, Hesper, Irvin, Joyceline, Keeth, Lavern, Mervyl,
  Nevil, Olwen, Queenie, Rodger, Sybilla, Trevis, Vernal, Winnifred, Alvah, Delbert,
  Earlene, Gaynell, Idella, Junius, Kermie, Luella, Milburn, Nadeen, Otha, Purvis,
  Retha, Sherwin, Vergil, Ardith, Boyce, Cloyd, Dorthea, Elbert, Hazeline, Iola,
  Lurleen, Nelda, Pearline, Rollin, Shirl, Thurman, Vonda, Weldon, Arnet, Brendra,
  Colvin, Dennice, Erroll, Gorden, Hubart, Janetta, Lesly, Malcom, Maureena, Normand,
  Paulene, Rodmey, Sheilagh, Audry, Barnet, Deirdra, Egbert, Aled, Blodwen, Cledwyn,
  Dilys, Eluned, Heulwen, Islwyn, Mostyn, Nerys, Tegwen, Attracta, Breda, Eithne,
  Gobnait, Lorcan, Malachy, Nuala, Oonagh, Peadar, Ultan, Ishbel, Murdo, Torquil,
  Senga, Dugald, Elspet, Jowan, Loveday, Morwen, Aune, Birger, Eskil, Frode,
  Gunvor, Halvard, Ingolf, Jorunn, Magnhild, Oddvar, Preben, Ragna, Torunn, Yngve,
  Aslaug, Bodil, Gunnel, Hulda, Helmi, Ilmari, Kyllikki, Lempi, Onni, Pirkko,
  Sirkka, Toivo, Aivar, Endel, Maie, Tiiu, Uldis, Velta, Gunars, Daina,
  Algis, Birute, Jurga, Rimas, Vytas, Aldona, Aart, Betje, Diederik, Geertje,
  Huub, Jannes, Neeltje, Okke, Roelof, Truus, Wiebe, Adelheid, Bodo, Dietlind,
  Friedel, Gerlinde, Hartmut, Irmgard, Jost, Kunibert, Mechthild, Notburga, Ortwin, Reinhild,
  Traudl, Waltraud, Ruedi, Vreni, Aristide, Berthe, Celestin, Firmin, Ghislaine, Isaure,
  Josiane, Leonce, Mauricette, Norbertine, Odilon, Pierrette, Raymonde, Theodule, Urbain, Yvon,
  Gwenole, Adelmo, Bice, Calogero, Dorina, Ermanno, Fiorella, Gualtiero, Ilario, Leandra,
  Mafalda, Nives, Oreste, Pasqua, Quirino, Rosalba, Saverio, Tullio, Ubaldo, Velia,
  Zita, Gavino, Censu, Abundio, Benigna, Casilda, Demetrio, Eufemia, Fermin, Gertrudis,
  Herminio, Isidra, Jacinto, Leocadia, Macario, Nieves, Onofre, Remedios, Saturnino, Tiburcio,
  Ulpiano, Zoila, Itziar, Koldo, Edurne, Patxi, Uxia, Aderito, Belmira, Cremilda,
  Deolinda, Evaristo, Filomena, Gervasio, Iracema, Jandira, Lindomar, Moacir, Neide, Osvaldina,
  Raimunda, Sebastiana, Valdir, Wanderley, Zuleide, Yunior, Odalys, Dagoberto, Bohumil, Blazena,
  Ctibor, Drahomira, Frantisek, Jarmila, Kveta, Lubos, Miloslav, Oldrich, Premysl, Ruzena,
  Vlasta, Zbynek, Bogumila, Danuta, Eugeniusz, Grazyna, Halina, Ireneusz, Jadwiga, Leszek,
  Teofil, Wieslawa, Zenobia, Aranka, Dezso, Etelka, Ferko, Ibolya, Jolan, Piroska,
  Zsombor, Anghel, Brindusa, Costel, Doina, Florica, Ilinca, Marioara, Viorel, Dunya,
  Fedot, Klavdia, Lyubov, Ninel, Prokhor, Yefim, Zinaida, Ostap, Odarka, Bozidar,
  Dragica, Gojko, Jagoda, Ljubo, Milorad, Nevenka, Slavko, Stanka, Tihomir, Zdravko,
  Penka, Tsvetan, Agron, Drita, Fatmir, Lindita, Shpresa, Argyro, Despina, Fotis,
  Kyriaki, Lambros, Stavroula, Thanasis, Toula, Anahit, Hagop, Sirvart, Vartan, Zabel,
  Gocha, Lali, Manana, Otar, Tamaz, Ayten, Cemile, Durmus, Emine, Fikret,
  Hayriye, Ilhami, Kadriye, Muzaffer, Necla, Remzi, Sevim, Tuncay, Zeki, Aigul,
  Bakyt, Dilbar, Erlan, Gulnora, Saule, Batbold, Tuya, Dorj, Afaf, Bassam,
  Dalal, Fawzi, Ghada, Ibtisam, Lutfi, Mounir, Najwa, Qasim, Rafiq, Sawsan,
  Tawfik, Wafaa, Zuhair, Widad, Driss, Fadma, Lahcen, Idir, Zohra, Farideh,
  Goli, Houshang, Iraj, Jaleh, Mahin, Pouran, Touran, Azad, Berivan, Zalmai,
  Torpekai, Bluma, Faigy, Gittel, Hershel, Malka, Pinchas, Tova, Yossel, Zelig,
  Achala, Bhupen, Chitra, Damodar, Eknath, Falguni, Hemlata, Kusum, Madhukar, Nirmala,
  Omkar, Ramnik, Sarala, Trilok, Urmila, Vimla, Yashwant, Balbir, Gurdeep, Harbans,
  Joginder, Manjit, Satnam, Anbu, Kamakshi, Murugan, Selvi, Thangam, Ponnamma, Kuriakose,
  Biju, Tapan, Shefali, Mintu, Rokeya, Anwara, Shafiq, Bilqis, Ghulam, Iftikhar,
  Kishwar, Rukhsana, Kusuma, Piyal, Nimal, Dawa, Pemba, Dolma, Yangchen, Lhakpa,
  Bishnu, Sabitri, Chiyo, Etsuo, Fusako, Hatsue, Kinuyo, Masaru, Nobuko, Rokuro,
  Sumie, Tatsuo, Umeko, Yoshio, Tomiko, Baozhu, Chunhua, Dequan, Fengying, Guoliang,
  Huifang, Lanfen, Qiuyue, Shufen, Xiulan, Yongfu, Zhaodi, Kwok, Puiling, Siu-fan,
  Byung-ho, Chun-hee, Deok-su, Geum-ok, Mal-sook, Ok-hee, Sang-chul, Young-ja, Binh, Hanh,
  Khanh, Nghia, Oanh, Phuong, Quyen, Tuyet, Anong, Boonsri, Chalerm, Duangjai,
  Kittisak, Malee, Prasit, Somsri, Wichai, Bopha, Chenda, Sokha, Bounmy, Khamla,
  Thida, Myint, Bambang, Endang, Hartini, Ketut, Mulyadi, Ningsih, Parjo, Slamet,
  Tuti, Wayan, Yanto, Azman, Rosnah, Zainab, Kamarul, Bayani, Cherrylyn, Efren,
  Florante, Jomar, Marites, Nonoy, Perlita, Rodel, Wilfreda, Abiodun, Bolaji, Dupe,
  Folake, Gbenga, Kehinde, Modupe, Taiwo, Yetunde, Chinwe, Ekene, Ifeoma, Nkechi,
  Obinna, Uchenna, Danjuma, Hauwa, Ladi, Garba, Godspower, Abena, Akosua, Ekow,
  Kojo, Mawuli, Yaw, Binta, Coumba, Fatou, Lamin, Modou, Oumou, Tiemoko,
  Alemu, Birtukan, Desta, Girma, Hirut, Mulu, Tadesse, Worku, Zewdie, Abdi,
  Hodan, Warsame, Sahra, Achol, Akinyi, Barasa, Kamau, Makena, Njeri, Odhiambo,
  Wambui, Zawadi, Kiprop, Nakato, Wasswa, Dieudonne, Mbuyi, Ilunga, Bienvenu, Chanda,
  Mutale, Mabvuto, Chipo, Farai, Rudo, Tsitsi, Bheki, Dumisani, Lindiwe, Mpho,
  Palesa, Thandeka, Tebogo, Hennie, Sarel, Marietjie, Hery, Voahangy, Hemi, Hinewai,
  Rawiri, Tipene, Losa, Tavita, Viliami, Mele, Litia, Noelani, Teuira, Narelle,
  Raelene, Daryll, Errolyn, Linval, Merlene, Eudine, Wilner, Guerline, Fritznel, Citlali,
  Xochitl, Nayeli, Sisa, Nivi, Pipaluk, Norvil, Edwinna, Thelbert, Glorine, Oswina,
  ]

empire/surname: [
  Plimsole, Garrity, Urquell, Maddock, Tollefsen, Spandrel, Oddie, Crake, Loomis, Fenniman,
  Sprague, Dunnage, Purvey, Yarrop, Haversack, Twomey, Gilhooly, Probert, McAnespie, Sneddon,
  Vandersloot, Oosterhuis, Klopp, Zuckerkandl, Pfister, Nyquist, Halonen, Bjornsrud, Wojtyk, Hrabal,
  Szabados, Popescu, Tkachuk, Grubisic, Balodis, Papazian, Kouris, Scarpulla, Malatesta, Thibodeau,
  Poulet, Urrutia, Quiroga, Barriga, Condori, Pimentel, Furtado, Okonjo, Adeleke, Quartey,
  Diallo, Wanjala, Mabuza, Tesfay, Rakoto, Haddadin, Barakat, Mansouri, Yeganeh, Tokgoz,
  Lipschitz, Daruwalla, Parekh, Gokhale, Bhuiyan, Wickrama, Thapa, Kuramochi, Ebisawa, Foong,
  Szeto, Pyun, Quach, Dimaano, Sitompul, Boonmee, Tuiasosopo, Paewai, Yazzie, Begay,
  Ablett, Brandvold, Cubbage, Dragomir, Eckhout, Frisby, Gorringe, Hovsepian, Ibarra, Jellicoe,
  Kowalik, Lindqvist, Mottram, Nankervis, Obuya, Pruitt, Rzepka, Stroud, Tibbets, Ugarte,
  Vasko, Winkless, Zabala, Achebo, Baptiste, Chaudhri, Dlamini, Erdene, Fonoti, Gunawan,
  Hamidou, Iwasaki, Jalloh, Khoury, Lacsamana, Mwangi, Nakandala, Ozturk, Phiri, Ruangsri,
  Arkle, Blenkin, Cattermole, Dimmock, Entwhistle, Fothergale, Gudgeon, Hebble, Inchbold, Kettlewell,
  Lumb, Mudge, Nuttle, Ollerenshaw, Pargeter, Quennell, Scrimshaw, Thrupp, Umpleby, Yelland,
  Zouch, Applegarth, Bagshot, Clegworth, Eckersall, Hibbet, Jukes, Kibble, Larter, Mabbott,
  Orpin, Puddifoot, Rudge, Skeat, Tunnicliff, Utting, Vokes, Wimbush, Yeadon, Bunce,
  Crouchley, Elphick, Flitcroft, Grimble, Huckle, Ingpen, Knapper, Lovibond, Maybank, Nettleship,
  Oakshott, Pilbeam, Rumbold, Tapsell, Voysey, Widdop, Boggis, Cragg, Dunkley, Earwaker,
  Frobish, Gathercole, Hatchard, Limmer, Mellish, Peachey, Raistrick, Waddilove, Brumfitt, Drabbit,
  Fidgen, Gammage, Leggatt, Murfitt, Pottle, Sallow, Amsler, Birdsall, Grubb, Hufnagel,
  Krebbs, Mabry, Overby, Peavy, Quimble, Tarpley, Upchurch, Vandiver, Whisnant, Crumpler,
  Dinwiddie, Fentress, Hornbuckle, Cadwallader, Gwilliam, Prosser, Treharne, Vellacott, Penhale, Trembath,
  Uren, Angove, Cassin, Devaney, Keaveney, Loughnane, Mulqueen, Nestorson, O’Dowda, Prendiville,
  Quigg, Tuohy, Auchter, Dalgarno, McSporran, Niddrie, Rennick, Tulloch, Aasland, Bakkerud,
  Ekdahl, Fjeldstad, Gulbrand, Hovland, Kvamme, Myhre, Nordby, Opsahl, Pilegaard, Qvist,
  Rognstad, Skovby, Thorsrud, Ulvestad, Vinge, Westby, Ytterdal, Zetterlund, Eskola, Hyttinen,
  Jokela, Kuusisto, Lampinen, Mustonen, Niemela, Peltola, Rautio, Suominen, Tikkanen, Ilvest,
  Rebane, Ozols, Kalnins, Liepa, Berzins, Petraitis, Stankus, Zukas, Vaitkus, Aalbers,
  Blokland, Cuypers, Dekkinga, Elzinga, Goedhart, Kuiken, Leeflang, Mostert, Nauta, Oudkerk,
  Poppema, Roorda, Snoek, Uyttebroek, Verhulst, Wubbels, Zandstra, Achterberg, Bierwirth, Dettweiler,
  Eberhart, Fassnacht, Grunwald, Hasenfratz, Immel, Jungblut, Kniebel, Lautenbach, Mehlhorn, Nothnagel,
  Obermeier, Pflug, Rumpf, Sauerbrey, Tischler, Vogelsang, Wenzlaff, Zipfel, Aebi, Stucki,
  Zbinden, Arceneau, Chauvet, Dubreuil, Escoffe, Fournel, Gaudreau, Huchet, Jolivet, Kerbrat,
  Lachance, Malenfant, Noiret, Ouellet, Pichon, Quesnel, Robidoux, Sansouci, Pamplemont, Bellefleur,
  Abbate, Cacciola, Dellaporta, Esposti, Fumagalli, Iacono, Lanzetta, Mezzasalma, Nocera, Occhipinti,
  Passalacqua, Quaglia, Ruggiano, Squillace, Tagliaferro, Uccello, Vitiello, Zampa, Porcu, Zammit,
  Xuereb, Alcorta, Berrocal, Cifuentes, Dorantes, Echeverry, Hinojosa, Izaguirre, Jaramillo, Lechuga,
  Manzano, Naranjo, Olmedo, Quintanar, Recalde, Sobrino, Umana, Verdugo, Yepes, Zamudio,
  Etxarri, Goiko, Mamani, Quispe, Huaman, Choque, Canul, Pech, Tzul, Painemal,
  Alcoforado, Brandao, Carvalhal, Damasceno, Espinheira, Falcato, Gouveia, Leitao, Magalhes, Nogueira,
  Pestana, Quaresma, Rebelo, Seixas, Trindade, Bednar, Cermak, Doubek, Fiala, Hruska,
  Kratochvil, Machacek, Nedbal, Opletal, Pospisil, Rezac, Tichy, Vrabel, Zeleny, Baranek,
  Cebula, Gorczyca, Jablonka, Kapusta, Lewandow, Mroczek, Niedziela, Oleksy, Pietruszka, Sroka,
  Trzaska, Wrobel, Zajac, Bodnar, Csonka, Dobos, Fazekas, Gombos, Halasz, Juhos,
  Kertai, Lakatos, Rigo, Ardelean, Bucur, Ciobanu, Dobre, Munteanu, Olaru, Rusu,
  Tudose, Ungureanu, Agapov, Bublik, Chizhov, Dudkin, Gribov, Lapshin, Mukhin, Oglobin,
  Repkin, Sukhov, Tarakanov, Voloshyn, Zyablik, Hnatiuk, Perebiynis, Cvetko, Dujmovic, Golob,
  Jurisic, Lovrek, Mrkonja, Perisin, Rakar, Vukas, Zupan, Ganchev, Kolev, Petkanov,
  Gjoka, Krasniq, Leka, Anagnos, Fotakis, Galanis, Kalogeras, Lekkas, Mavridis, Pappous,
  Sarris, Tsoukas, Vlahos, Zervas, Avakian, Boyajian, Demirjian, Kazanjian, Terzian, Beridze,
  Gelashvili, Kapanadze, Lomidze, Akbulut, Cakmak, Demirkol, Erbas, Gunduz, Karabulut, Ozbek,
  Pamukcu, Sarikaya, Topal, Uysal, Yorulmaz, Aliyar, Bekov, Isakov, Mamedli, Nazarly,
  Sadykov, Toktogul, Umarov, Batsukh, Ganzorig, Abboud, Bitar, Dabbagh, Fakhoury, Ghanem,
  Halabi, Jarrar, Kassab, Najjar, Rifai, Sabbagh, Tannous, Wahba, Amrani, Belkacem,
  Cherkaoui, Guessous, Lahlou, Meziane, Ouazzani, Trabelsi, Afshar, Bahrami, Dastgir, Esfandi,
  Farrokh, Golzar, Jahani, Kermani, Lavasani, Mofid, Nikpay, Rastegar, Tabrizi, Vaziri,
  Popal, Wardak, Apfelbaum, Birnbach, Feigen, Glickstein, Rabinov, Teitel, Wasserzug, Toledano,
  Agarkar, Bhatkal, Chitnis, Dandekar, Gandotra, Hegde, Inamdar, Jhaveri, Kotecha, Lokhande,
  Nadkarni, Oza, Phadke, Raval, Sodawala, Tambe, Unnithan, Vaidya, Zaveri, Bhullar,
  Dhaliwal, Sandhar, Chettiar, Kurup, Pillay, Sundaram, Varghese, Bagchi, Ghoshal, Talukder,
  Barua, Janjua, Qureshy, Soomro, Abeyratne, Dissanayake, Gunatilake, Kodikara, Peiris, Adhikari,
  Gurung, Pokhrel, Shrestha, Tamang, Wangdi, Lhamo, Akatsuka, Domoto, Enomoto, Fukuhara,
  Hirasawa, Inukai, Jinbo, Kakinuma, Mizuguchi, Nekota, Okubo, Sugimura, Tsuboi, Umezu,
  Wakui, Yanagida, Zaizen, Shimabuku, Chiu, Hsiung, Kwong, Ngai, Ouyang, Poon,
  Shum, Tsoi, Woon, Zhuo, Teoh, Khoo, Byun, Gwak, Hwangbo, Jegal,
  Maeng, Namgung, Seok, Giang, Huynh, Kieu, Luong, Nghiem, Phung, Trinh,
  Vuong, Chaiyasit, Inthavong, Kaewkla, Phommachan, Rattana, Srisuk, Thongdee, Wongsa, Chhay,
  Keo, Meas, Ouk, Vang, Moua, Aritonang, Halim, Hutapea, Kusnadi, Lubis,
  Manurung, Purba, Siregar, Tambunan, Wibowo, Rumbewas, Abalos, Bacani, Cabatuan, Dalangin,
  Galang, Ilagan, Katigbak, Macaraeg, Pangilinan, Quiambao, Tolentino, Umali, Yabut, Abubakr,
  Adesola, Akinyemi, Egwu, Igwe, Nwosu, Ogunleye, Onyango, Udoh, Yakubu, Ekpo,
  Gyamfi, Nkansah, Ofori, Tetteh, Agbeko, Badji, Kanoute, Ndiaye, Ouedraogo, Sanogo,
  Sesay, Zongo, Koroma, Ceesay, Assefa, Gebru, Negash, Woldu, Guled, Samatar,
  Chege, Gathoni, Kariuki, Mutua, Njoroge, Ochieng, Wekesa, Mushi, Kimaro, Mollel,
  Byaruhanga, Lubega, Ssali, Habimana, Niyonzima, Kabongo, Lukusa, Mbemba, Tshibanda, Etoundi,
  Fotso, Chirwa, Gondwe, Mulenga, Tembo, Chikore, Moyo, Ncube, Shumba, Khumalo,
  Mahlangu, Mokoena, Ngcobo, Zwane, Shikongo, Cossa, Macamo, Rabemana, Randria, Hohepa,
  Ngatai, Parata, Tamihana, Waaka, Faleolo, Leota, Tuala, Taufa, Vakalahi, Naivalu,
  Nakoa, Teriitahi, Tsosie, Nez, Benally, Etsitty, Kanayuk, Gittens, Ifill, Persaud,
  Ramlogan, Desrosiers, Pierrelus, Pellow, Thrimble, Wozzeny, Dunphrey, Karbash, Okpara, Limbrick,
  ]

empire/look:
  - Tall, and apologises for it with the shoulders
  - A face people think they owe a letter to
  - Hair cut at home, by someone called away
  - Glasses mended with fuse wire
  - One eyebrow permanently about to object
  - Pillow creases that last until lunch
  - Round, pink and slightly out of breath
  - A big smile with one beige tooth
  - Thin, with a surprising little paunch
  - Sits facing the door, always
  - Ears that light up against a window
  - Looks like the “before” picture
  - Smiles half a second late
  - Built like a chest of drawers
  - A parting that has been moving left for years
  - A twitch, timed to passing cars
  - Kind eyes with luggage under them
  - Walks as if carrying a full bowl
  - Short, brisk and usually chewing
  - A nose broken by a cupboard door
  - Beautiful hands, bitten nails
  - Squints as if you were small print
  - Curls flattened on the telephone side
  - A chin that gives up early
  - Broad, slow and hard to get past
  - A plaster on a different finger each day
  - Bald, with a comb in the top pocket
  - One long plait, going white from the top
  - Always looks about to sneeze
  - Dimples, wasted on a worrier
  - Stands a little to the left of everything
  - A heavy fringe, used for cover
  - Has lost weight, and not told the coat
  - A mole that people address their remarks to
  - Long neck, loose collar, loud swallow
  - Has looked forty-five since school
  - text: Sunburnt on the driving arm
    tags: [planet]
  - text: The posture of a discharged army cook
    tags: [war]
  - text: A pale stripe where the ring was
    tags: [sex]
  - text: Nearly resembles a newsreader
    tags: [media]
  - Freckles that stop at a straight line
  - A cowlick that has outlasted three barbers
  - Blushes from the ankles up
  - Nods all the way through bad news
  - Wide-set eyes, one of them on the exit
  - A forehead ruled like an exercise book
  - Tiny feet, put down very firmly
  - Tiptoes, from years above a light sleeper
  - A gap in the teeth that sounds on an S
  - Ducks under doorways with a foot to spare
  - Hair dyed a black not found in nature
  - A hearing aid, turned down for relatives
  - Leans on a stick, and points with it more
  - Wheelchair with a squeak and a shopping hook
  - Ink at the corner of the mouth
  - Big red knuckles, smelling of bleach
  - A small voice in a very large chest
  - Elbows out, from a family of nine
  - Handsome from one side, and knows which
  - Blinks in pairs
  - Smells faintly of other people’s chips
  - Flinches at compliments
  - Cheeks that aunts still pinch
  - A glass eye, the friendlier of the two
  - Teeth too good to be the first set
  - Knees that announce every staircase
  - Always damp, as if just rained on
  - Mouths your words along with you
  - Grey at twenty, and now catching up
  - One shoulder lower, from the shopping
  - A scar from a tin of corned beef
  - Eyebrows drawn on in a moving bus
  - A bun with two lost pencils in it
  - Holds a yawn behind closed lips
  - Upright as a new broom, and as bristly
  - Folds into chairs like a deckchair
  - A laugh like a drawer of spoons falling
  - Lenses so thick the eyes arrive later
  - Plump, graceful and first on any dance floor
  - Today’s errands in biro up one wrist
  - Hands kept behind the back, like a visitor
  - A birthmark the shape of a minor county
  - Frowns when happy, from concentration
  - An expression left over from a staff meeting
  - Long arms, always reaching things for people
  - A tattoo of a rose, or possibly a cabbage
  - Chapped lips, pressed shut on an opinion
  - Hair that rises slowly through the day
  - Sturdy calves, from living on the ninth floor
  - A stammer that clears up for swearing
  - Watery eyes, blamed on onions
  - Takes up as little of the bench as possible
  - Sandy all over, lashes included
  - Three chins, each of them sympathetic
  - Head tilted, as if draining an ear
  - A limp that changes sides when tired
  - Flour in the eyebrows
  - Breathes through the mouth when reading
  - A perm on its last few turns
  - Pats every pocket on standing up
  - Jaw set for an argument that never came
  - Braces on the teeth, at fifty-two
  - A crease between the eyes that holds a ticket
  - Looks best in a bad light, and seeks it out
  - Enormous thumbs
  - Bow-legged, with nothing to show for it
  - A nose that runs in warm shops
  - Stares at your hairline while you talk
  - Pale as something found under a flowerpot
  - Deep laughter lines from an earlier period
  - Walks close to walls, and has a dusty sleeve
  - A wig, good once, worn slightly forward
  - Cotton wool in one ear, since childhood
  - Nine fingers and four accounts of why
  - Rocks on the heels, about to be helpful
  - The face of a baby who has seen the bill
  - Speaks from behind one hand
  - A neat head on an untidy body
  - Shiny, like someone scrubbed by a grandmother
  - Sighs on sitting, and again on getting up
  - Hunched around an invisible steering wheel
  - Locs to the waist, tied back with a sock
  - An afro with a dent from the bus window
  - Cornrows by a niece who is still learning
  - Hennaed hair, brighter than was intended
  - Acne scars and a lovely speaking voice
  - Wiry, and vibrates slightly at rest
  - Sleepy lids over very busy eyes
  - Two black eyes from one rake
  - A squint corrected too far the other way
  - Arms folded so long they have set
  - Winks by accident, with consequences
  - Jingles when walking, and cannot find why
  - Large, soft and leaned on by strangers
  - Dandruff, brushed off with a flourish
  - Pigeon-toed and gaining on you
  - Has a cold, the same one
  - Looks freshly told off
  - A single dreadful cough, saved for silences
  - Perfect posture, owing to a bad back
  - Splendid nostrils, flared at price tags
  - Eyes shut for the whole of every sentence
  - Mistaken for staff in every shop
  - One white eyelash, much consulted
  - A crew cut growing out in all directions
  - Gaunt, though always seen eating
  - Hair still shaped like yesterday’s hat
  - Stands on one leg when asked a question
  - A neck brace, kept on for the kindness
  - Dents either side of the nose, but no glasses
  - Two pairs of spectacles, one being looked for
  - Red-eyed from the municipal baths
  - A tongue that comes out for fine work
  - Strides off, then has to come back and ask
  - Wrinkled as a walnut, and delighted to see you
  - Heat rash in the pattern of a cane chair
  - Forearms of a baker, handshake of a glove
  - An overbite that makes everything sound keen
  - Singed fringe, from lighting the grill
  - Never quite finishes taking off the coat
  - Sticking-out ears, taped back for occasions
  - Knuckles cracked in order, like a scale
  - Shuffles, to keep the shoes on
  - Walks backwards to finish conversations
  - Bright, scared eyes and a firm hello
  - A widow’s peak, aimed a little off centre
  - Toothpaste on the chin, most days
  - Carries the head like a borrowed vase
  - Short-waisted, and seems to be wading
  - Gives off small shocks in carpeted rooms
  - Apple cheeks and a bailiff’s stare
  - Whispers, and is asked to keep it down
  - A ponytail made of all that remains
  - Blue-lipped in any weather
  - Eyes that fill up at brass bands
  - Turns the whole body to look at things
  - A gold tooth, shown only to friends
  - Slouches like washing left in the machine
  - Smells of coal tar soap and effort
  - Gnaws one cuff while listening
  - Hair parted with a ruler, and still wet
  - Hiccups when spoken to sharply
  - An eyepatch, flesh-coloured, for other flesh
  - Top-heavy, and takes corners wide
  - Grins in the wrong half of an anecdote
  - Calamine lotion, in dabs
  - A lisp, and a love of long words
  - Heavy-footed, even on grass
  - Looks like somebody’s lodger
  - Stoops to listen, and stays down
  - A lower lip that goes first
  - Fingertips pruned from other people’s dishes
  - Sniffs everything before agreeing to it
  - A plastic hand, with the better nails
  - Glances up, as if expecting plaster
  - Shaved head, bumpier than was hoped
  - Stately, like a ferry coming in
  - Sucks in the stomach and speaks in bursts
  - A smile kept on from the last customer
  - Waves with the whole arm, at close range
  - One ear pierced, before the nerve went
  - Hair like a burst cushion
  - Four foot eleven, and has heard them all
  - Swings the same arm as the leg
  - Perspires at the sight of a clipboard
  - Long eyelashes that sweep the spectacles
  - Usually has a bit of hedge attached
  - Looks well, to general disbelief
  - A jaw that clicks on difficult words
  - Crouches to talk to children, and needs help up
  - Crutches, padded with oven gloves
  - A tired, good face, like an old dishcloth
  - Peers over glasses that are not there
  - Hugs a bag at all times, with both arms
  - Rosy, glossy and sure it is something serious
  - A voice worn hoarse by calling up stairs
  - Clean in front, where the mirror reaches
  - text: Scratched to the elbow by a much-loved cat
    tags: [animal]
  - text: Has grown to resemble a neighbour’s spaniel
    tags: [animal]
  - text: Hay in the hair, and a smell of guinea pig
    tags: [animal]
  - text: The stillness of a heron at a bus stop
    tags: [animal]
  - text: Three neat dots behind the ear, since the picnic
    tags: [aliens]
  - text: Tanned on top of the head, in one night
    tags: [aliens]
  - text: Has a late mother’s frown, and keeps it nice
    tags: [death]
  - text: Undertakers look twice
    tags: [death]
  - text: Pupils of two sizes, from two prescriptions
    tags: [drugs]
  - text: Yellow fingers, still holding a gap
    tags: [drugs]
  - text: A drinker’s nose, nine years dry
    tags: [drugs]
  - text: A lifeline extended with biro
    tags: [fate]
  - text: Walks hunched, having been hit by lightning
    tags: [fate]
  - text: Exactly like the passport photograph, alas
    tags: [government]
  - text: A thumb still purple from the last election
    tags: [government]
  - text: Hailed across streets as somebody called Pat
    tags: [identity]
  - text: The less convincing of a pair of twins
    tags: [identity]
  - text: A bald strip, where the conveyor won
    tags: [machine]
  - text: Shouts, from twenty years beside the looms
    tags: [machine]
  - text: Red dust in the creases of the neck
    tags: [mars]
  - text: Still walks with a bounce, after Mars
    tags: [mars]
  - text: Was the baby on a soap advertisement
    tags: [media]
  - text: Waits after jokes, for the studio laughter
    tags: [media]
  - text: Braced for the weather of another country
    tags: [migration]
  - text: An accent picked up in four waiting rooms
    tags: [migration]
  - text: Eyes down, and finds a coin most days
    tags: [money]
  - text: Half a set of crowns; the rest when paid for
    tags: [money]
  - text: Clean round the eyes, where the smog mask goes
    tags: [planet]
  - text: Hair faintly green from the tap water
    tags: [planet]
  - text: Winces just before you stub your toe
    tags: [psychic]
  - text: A nosebleed whenever someone thinks hard
    tags: [psychic]
  - text: Slightly blurred, even in person
    tags: [reality]
  - text: Casts the shadow of a stouter person
    tags: [reality]
  - text: Moves so evenly that robots nod hello
    tags: [robots]
  - text: A seam under the jaw, said to be a scar
    tags: [robots]
  - text: A love bite, administered by a vacuum hose
    tags: [sex]
  - text: A sweetheart’s name tattooed, then amended
    tags: [sex]
  - text: Chin held at the height of a better street
    tags: [status]
  - text: Expensive vowels that slip when startled
    tags: [status]
  - text: One hand looks ten years older than the other
    tags: [time]
  - text: Always has the air of having just missed it
    tags: [time]
  - text: Hits the floor when a tray is dropped
    tags: [war]
  - text: A shrapnel dimple that forecasts rain
    tags: [war]

empire/clothes:
  - Brown suit, bought for a larger occasion
  - Cardigan buttoned one hole out
  - Raincoat over pyjamas, with a tie
  - Overalls, ironed, with a crease
  - Mustard polo neck and wide, sad trousers
  - Bowling shirt from a team that folded
  - Quilted housecoat and outdoor boots
  - Corduroy throughout, audible at ten paces
  - Drip-dry shirt, still dripping
  - Good sari, bad anorak
  - Tracksuit that has never been hurried
  - Poncho made from a pattern with a page missing
  - Three jumpers, their holes carefully staggered
  - Floral dress and steel toecaps
  - Safari jacket, for the bus
  - Black trousers and a nearly matching black top
  - Hand-knitted waistcoat, finished in anger
  - Denim jacket with half an embroidered sunset
  - Crisp kurta and ruinous plimsolls
  - Tabard, worn off duty for the pocket
  - Duffel coat with one toggle and a clothes peg
  - Lime trouser suit, flammable
  - Shorts, long socks and a briefcase
  - Kaftan with a row of ballpoints at the neck
  - Tweed skirt, hem held up by staples
  - White slacks, worn out of sheer optimism
  - Parka with the hood zipped to a porthole
  - Pinstripe jacket, gardening trousers
  - Velvet jacket, bald at the elbows
  - Headscarf, mackintosh and cycle clips
  - Dungarees in the colours of three kitchens
  - Shirt with the shop’s creases and one pin
  - Everything beige, including the laces
  - Bobble hat, indoors, with dignity
  - text: Army greatcoat with the badges picked off
    tags: [war]
  - text: Funeral suit, now used for everything
    tags: [death]
  - text: Blazer of a club that said no
    tags: [status]
  - text: "Free T-shirt: ASK ME ABOUT MARS"
    tags: [mars]
  - text: An ex’s leather coat, never asked for
    tags: [sex]
  - text: Navy jumper, upholstered by a white cat
    tags: [animal]
  - Cagoule that once folded into its own pocket
  - School blazer, let out as far as it goes
  - Fair Isle tank top and a look of apology
  - Boiler suit with a lace collar sewn on
  - Dressing gown, belted to pass as an overcoat
  - Cricket whites, gone the colour of tea
  - Sandals, with the winter socks
  - A jumper knitted for someone with more arm
  - Bin liner over a really good jacket
  - Gingham shirt that matches the café tables
  - Trousers hitched to the ribs, for safety
  - Two left wellingtons and a steady nerve
  - Chef’s checks, with a map of the week on them
  - Fishing waistcoat, all nineteen pockets in use
  - Plastic mac and evening gloves
  - Sweatshirt of a university once walked past
  - Clip-on tie, clipped to a T-shirt
  - Smock from a pottery class, attended twice
  - Anorak with mittens threaded through, still
  - Suit made from the same cloth as the curtains
  - Shalwar kameez and a football scarf
  - Agbada fit for a feast, with a bus pass pinned on
  - Sarong, fleece and office shoes
  - Djellaba, with the shopping in the hood
  - Guayabera, one pocket blue from a leak
  - Hanbok jacket over jogging bottoms
  - Wax-print two-piece, louder than its owner
  - Immaculate turban, jumper on inside out
  - Kilt, hired, now eleven years overdue
  - Hijab, hard hat and a pencil under both
  - Lederhosen, won in a raffle, hard-wearing
  - Cowboy boots that have only known lino
  - Hawaiian shirt, buttoned to the throat
  - Everything pink, since the red sock
  - Motorcycle leathers and a bus timetable
  - Ski jacket with somebody’s lift pass on it
  - Lab coat, bought to be listened to
  - Choir robe, taken up for everyday
  - Brown warehouse coat, with a crested hanky
  - Pinafore with a hammer in the bib
  - Twinset and a string of poppet beads
  - Flares that reach the puddle first
  - Tight new shoes, carried
  - Jeans with a crease ironed in by Mother
  - Cape, after a long talk with the mirror
  - Donkey jacket, lined with a baby’s blanket
  - String vest under a see-through nylon shirt
  - Sou’wester and oilskins, far inland
  - Rugby shirt, stretched by a bigger past
  - Leg warmers, worn on the arms
  - Camel coat with an iron-shaped scorch
  - Dinner jacket and flip-flops, it being washday
  - Orange safety vest, gets in anywhere
  - Sleeping bag with leg holes, neatly hemmed
  - Shirt front and cuffs; the jacket stays on
  - Balaclava, rolled up to look friendly
  - Braces, belt and a safety pin
  - Shell suit that can be heard thinking
  - Paisley blouse, tartan slacks, no regrets
  - Carpet slippers, resoled with tyre
  - Maternity smock, kept for the roominess
  - Sensible skirt over sensible trousers
  - Beret, from one weekend abroad
  - Trench coat that trails, and sweeps up
  - Apron printed with a slimmer body
  - Sailor collar, on a person of fifty
  - Three-piece suit, from three suits
  - Roll-neck, pulled up to the nose in crises
  - Mohair jumper, some of it left on everyone
  - Gym kit, from the lost property box
  - Sheepskin coat that smells when it rains
  - Nightshirt, tucked in and hoping
  - Crocheted everything, by a tireless aunt
  - Bridesmaid’s satin, dyed brown for work
  - Grey flannels with a name tape in each leg
  - Bomber jacket from a double-glazing firm
  - Scarf so long that it needs planning
  - Deerstalker with both flaps down
  - Clogs, on a doctor’s advice
  - Office shirt, tucked into the underpants
  - Dry cleaner’s ticket on every garment
  - Pyjama jacket that nobody has spotted yet
  - Judo suit, white belt, overcoat
  - Suede jacket, kept indoors if there is cloud
  - Reversible coat, stained on both sides
  - Platform boots, for reaching the counter
  - Hospital gown, worn as a shirt, back to front
  - Golfing jumper with the diamonds unpicked
  - Leotard under everything, just in case
  - Gaberdine with a street map inked in the lining
  - Straw hat with a bite out of it
  - Bow tie, hand-tied, over forty minutes
  - Sweater with a snowman on, in all seasons
  - Culottes, the result of indecision
  - Waders, folded down for town
  - Satin tour jacket of a puppet show
  - Usher’s maroon, with the braid coming off
  - Mackintosh stuffed with newspaper, for warmth
  - Lumberjack shirt and very soft hands
  - Sundress over thermal underwear
  - Patched jeans, now entirely patch
  - Wedding hat, getting its wear
  - Tennis shoes, whitened with toothpaste
  - Neat grey suit with sick on one shoulder
  - Rubber gloves and a good wool coat
  - Jodhpurs, from a jumble sale, in the dark
  - Batik shirt, made at an evening class
  - Swimming costume, standing in for underwear
  - Body warmer with a flask in each side
  - Lollipop coat, without the lollipop
  - Towelling jumpsuit, always slightly wet
  - Seven badges, all for causes since settled
  - Wrap dress that needs one hand at all times
  - Sports jacket with leather on every corner
  - Cheesecloth shirt, shrinking by the week
  - Dirndl from a restaurant that changed hands
  - Hooded top, the string lost inside it
  - Galoshes over galoshes
  - Smart from the desk up
  - Silk scarf, arranged over the soup stain
  - Trousers an inch short, socks worth seeing
  - Car coat and driving gloves, on foot
  - Knitted tie, slowly getting longer
  - Patchwork skirt of the children’s old shirts
  - Woollen suit that itches onlookers
  - Cardigan with a tissue up each sleeve
  - Overcoat with the hanger still in
  - Barber’s tunic, glittering with other people
  - Pantomime tights and a plain anorak
  - Earmuffs, worn against conversation
  - text: Plus fours, inherited with the moths
    tags: [animal]
  - Nylon shirt that crackles near bad news
  - Fur-effect coat, the effect being bath mat
  - Green eyeshade and sleeve garters
  - Slogan T-shirt, taped over since the row
  - One outfit, in five copies, labelled by day
  - Moon boots and a pencil skirt
  - Faded smock with a thimble on a string
  - Striped jersey that gets its owner stopped
  - Linen suit, slept in by the look of it
  - Lilac tracksuit and a string of keys
  - Painter’s whites, without a mark on them
  - Cycling cape, with room for a friend
  - Quilted jacket, leaking a feather an hour
  - Pullover darned in whatever wool there was
  - Football boots with the studs filed off
  - Trilby, a size up, packed with bus tickets
  - Sequinned top, moulting, under a work shirt
  - Rain hood, tied on before getting up
  - Blanket with a belt, described as a look
  - Shirt done up with paper clips
  - Morning coat, from a job opening doors
  - Jumpsuit, requiring notice for the lavatory
  - Aran jumper, heavy as a wet mattress
  - Dark glasses and a hand-knitted disguise
  - Second-best everything; the best is put by
  - Toggled coat with the bus fare sewn in the hem
  - Half a tracksuit and half a suit
  - Turn-ups deep enough to lose a sandwich in
  - Rollers, under a scarf, for a day yet to come
  - Butcher’s boater and a vegetarian badge
  - Brogues, polished on the front only
  - Sash reading STEWARD, never handed back
  - Surplus postal shorts, in all weathers
  - Frilled shirt from a dance band’s last night
  - Macramé belt that was meant to hold a fern
  - Windcheater, losing
  - Nurse’s cape and somebody’s fishing hat
  - Kimono from a hotel, with the room number
  - Tie-dyed business shirt, an accident
  - Snood, gaiters and a laminated map
  - Pedal pushers and a shin full of bruises
  - Child’s bead necklace, over strict navy
  - Shoulder pads that enter separately
  - Umbrella hat, and the last laugh
  - text: Jumper with a buttonhole for the ferret
    tags: [animal]
  - text: Beekeeper’s veil, thrown back for meals
    tags: [animal]
  - text: Jacket that matches the dog’s
    tags: [animal]
  - text: Jumper with a third sleeve, left by visitors
    tags: [aliens]
  - text: Landing-day blazer, with WELCOME on the back
    tags: [aliens]
  - text: A dead man’s shoes, nearly broken in
    tags: [death]
  - text: Black armband, moved from coat to coat
    tags: [death]
  - text: Cardigan with a sweet left by its late owner
    tags: [death]
  - text: Free fleece from a maker of sleeping pills
    tags: [drugs]
  - text: Afghan coat that you could get high on
    tags: [drugs]
  - text: Lucky shirt, unwashed since the luck
    tags: [fate]
  - text: Yellow from head to foot, on a palmist’s advice
    tags: [fate]
  - text: Ministry raincoat, numbered on the tail
    tags: [government]
  - text: Prison-release suit, with the string marks
    tags: [government]
  - text: Work shirt embroidered with the name Terry
    tags: [identity]
  - text: Whatever the last tenant left in the wardrobe
    tags: [identity]
  - text: Tie cut short by a shredder
    tags: [machine]
  - text: Overalls with one sleeve still in the press
    tags: [machine]
  - text: Pressure-suit liner, from a cancelled Mars trip
    tags: [mars]
  - text: Colony dungarees, pink at the seams from Mars
    tags: [mars]
  - text: The jacket once seen behind a reporter
    tags: [media]
  - text: Quiz-show sweater, given to the losers
    tags: [media]
  - text: Both coats, as worn across the border
    tags: [migration]
  - text: The height of fashion in the village left behind
    tags: [migration]
  - text: Price tags tucked in; it all goes back on Friday
    tags: [money]
  - text: Catalogue coat, with nine payments to go
    tags: [money]
  - text: Smog cape, grey, originally primrose
    tags: [planet]
  - text: Trousers with last year’s flood line on them
    tags: [planet]
  - text: Tea cosy lined with foil, to keep thoughts in
    tags: [psychic]
  - text: Always dressed for tomorrow’s weather
    tags: [psychic]
  - text: A coat that everyone recalls as a different colour
    tags: [reality]
  - text: Robot butler’s livery, with a hatch at the back
    tags: [robots]
  - text: Jersey knitted by a robot, without one mistake
    tags: [robots]
  - text: Last night’s clothes, worn with quiet pride
    tags: [sex]
  - text: Honeymoon blazer, with rice in the pockets
    tags: [sex]
  - text: Chain-store coat with a better label sewn in
    tags: [status]
  - text: Old school tie, of a school chosen for the stripe
    tags: [status]
  - text: Three wristwatches, and goes by the average
    tags: [time]
  - text: Whatever was in the shops the year it all stopped
    tags: [time]
  - text: Camouflage trousers, for a desert, in a precinct
    tags: [war]
  - text: Blouse cut from a parachute that did not open
    tags: [war, death]
  - text: Demob suit, issued to a rounder soldier
    tags: [war]
  - Graduation gown, now used for decorating
  - Pea jacket with a door key on a nappy pin
  - Bus driver’s trousers, shiny as a seal

empire/book:
  - "Damp: A Householder’s Reply"
  - The Truth About Corridors
  - Teach Yourself Upholstery in the Dark
  - Forty Years in Adhesives
  - Locks I Have Known
  - Are You Being Followed Enough?
  - The Bedside Book of Drains
  - Knots for the Nervous
  - Winning Arguments Afterwards
  - A Short History of the Queue, Volume 3
  - How to Pass for Normal at Interviews
  - What the Wiring Is Trying to Tell You
  - First Aid for the Only Person There
  - The Year 1951 Did Not Occur
  - Handwriting and How to Suspect It
  - So You Have Been Left in Charge
  - Great Car Parks of the North
  - Lip-Reading for Neighbours
  - "Stains: An Atlas"
  - Judo by Correspondence
  - The Alphabet Is in the Wrong Order
  - Five Hundred Apologies for All Occasions
  - Lifting Things with Other People
  - What Your Neighbours Are For
  - Living with Someone Who Has Changed
  - "Hiding: A Practical Course"
  - Bus Routes as Literature
  - The Lost Art of Looking Busy
  - Chess for the Already Losing
  - My Eight Thousand Pages on One Afternoon
  - text: Is Your Pigeon Sincere?
    tags: [animal]
  - text: They Landed and Were Disappointed
    tags: [aliens]
  - text: Form 9 and Its Enemies
    tags: [government]
  - text: Grow Rich on Returned Bottles
    tags: [money]
  - text: Telepathy for the Hard of Thinking
    tags: [psychic]
  - text: "Marriage: A Maintenance Schedule"
    tags: [sex]
  - text: The Missing Tuesdays
    tags: [time]
  - text: Small Motors and Their Grudges
    tags: [machine]
  - text: "Catering in Retreat: A Sergeant Looks Back"
    tags: [war]
  - text: Clouds Are Getting Lower
    tags: [planet]
  - Gravy Without Fear
  - A Spotter’s Guide to Being Observed
  - Whose Ladder Is That?
  - A Lifetime of Near Things
  - Shelving for One
  - The Romance of the Grommet
  - I Was a Teenage Loss Adjuster
  - Getting Out of the Bath
  - Ventriloquism in the Workplace
  - Ninety Things to Do with a Wet Sunday
  - The Boiler Speaks
  - Let’s Look at Lay-Bys
  - "Mince: The Later Years"
  - Escapology for the Over-Sixties
  - How to Leave a Room
  - Conversational Semaphore
  - The Complete Book of Partial Successes
  - Tunnelling for Tenants
  - Why Is That Van Still There?
  - Nurse Pym Takes the Stairs
  - text: Murder at the Tile Showroom
    tags: [death]
  - text: A Child’s Garden of Bylaws
    tags: [government]
  - Famous Last Buses
  - text: Origami with Final Demands
    tags: [money]
  - The Joy of Sacks
  - Sit Down Before You Read This
  - Hypnotise Your Landlord
  - Ceilings of the Great Hospitals
  - With Flask and Rug Through Belgium
  - Notes Left on Fridges, 1920–1970
  - The Amateur Witness
  - "Crying at Work: A Floor Plan"
  - What to Do Until the Plumber Believes You
  - Elementary Lurking
  - Edible Plants of the Ring Road
  - They Laughed When I Stood Up
  - Your Feet and Their Side of the Story
  - The Wonder Book of Gravel
  - Shorthand for Eavesdroppers
  - Making Friends by Standing Near Them
  - Beyond the Airing Cupboard
  - An Introduction to Goodbye
  - Fire Doors and the Men Who Prop Them
  - text: The Reluctant Treasurer
    tags: [money]
  - Cooking for People Who Said They Had Eaten
  - Rafts from Household Objects
  - Is It Meant to Smell Like That?
  - Six Weeks to a Firmer No
  - The Secret Life of Caretakers
  - Codes and Ciphers of the Laundry Trade
  - "Wigs: A Defence"
  - All About Lids
  - Sermons for Small Turnouts
  - Falling Correctly
  - The Man Who Came About the Meter
  - Dignity on Roller Skates
  - Keys, and Where They Were
  - A Field Guide to Uncles
  - Think Yourself Taller
  - Coping with Good News
  - Poems Written on Hold
  - The Pocket Book of Larger Pockets
  - Fainting to Advantage
  - text: Navigation by Television Aerial
    tags: [media]
  - You and Your Skirting Board
  - Memoirs of a Second Opinion
  - Where the Water Goes
  - Disguise on a Pension
  - The Case Against Upstairs
  - Everyday Latin for Getting Served
  - Puppetry for the Estranged
  - How Things Are Glued
  - One Hundred Silences and What They Meant
  - Surviving the Works Outing
  - "Ladders: The Way Up and After"
  - Dentistry at the Kitchen Table
  - text: I Married a Map Reader
    tags: [sex]
  - Basements of the World in Colour
  - The Art of the Sick Note
  - Who Moved the Post Office?
  - Shouting for Beginners
  - Custard and Civilisation
  - Letters to a Young Janitor
  - Crowds, and How to Be at the Edge of Them
  - "Rust: Whose Fault?"
  - The Bumper Book of Warning Signs
  - Whittling Through a Crisis
  - Fifty Walks That End at a Fence
  - What Your Bins Say About You
  - Home Midwifery in Lifts
  - A Treasury of Minutes
  - The Optimist’s Guide to Subsidence
  - Banjo in Twelve Evictions
  - Tell Me Again About the Caravan
  - So That Was Your Childhood
  - "Footprints on Lino: A Casebook"
  - Stop Helping!
  - Sleep and Who Is Getting Yours
  - The Diplomacy of the Shared Kitchen
  - Exits of the Department Stores
  - Smile, They Can Hear It
  - Up the Canal Without a Reason
  - A Grammar of Grunts
  - The Boy Who Stayed In
  - Keeping Warm in Libraries
  - Advanced Envelope Steaming
  - Twelve Great Misunderstandings
  - "Mushrooms: Probably Fine"
  - Parenting Your Parents’ Lodger
  - The Lighthouse Keeper’s Book of Party Games
  - Concrete for Pleasure
  - Never Sign the Second Page
  - How to Be Rescued
  - Trombone Repair in the Field
  - My Struggle with the Fitted Sheet
  - The Hedge Dispute, Volumes 1 to 6
  - Bluffing in Hardware Shops
  - Have You Tried Lying Down?
  - Nine Saints Who Worked in Retail
  - The Gentle Art of Blocking a Doorway
  - "Gas: A Friend with Moods"
  - Swimming, for Those Already In
  - Around the World by Mistake
  - The Concise Dictionary of Excuses for Lateness
  - Where Did Everybody Go?
  - Jam as Evidence
  - Sheriff of Tuesday Gulch
  - Be Your Own Next of Kin
  - Ropes and Pulleys for the Bedridden
  - The Inner Game of Bingo
  - Forgery for Parents
  - Noises in the Loft, with Gramophone Record
  - Still Life with Sandwich
  - A Beginner’s Guide to the Middle
  - "Kindness: Some Reported Cases"
  - The Night Bus Mystics
  - Manhole Covers and What They Cover
  - Decorating Around a Relative
  - Index to a Lost Work
  - Unarmed Combat with a Pushchair
  - When Soufflés Happen to Good People
  - Roofs Without Permission
  - The Hobby That Ate Dennis
  - Acting Natural, in Forty Diagrams
  - Corrections to My Previous Book
  - Trespassing for Ramblers
  - You Were Probably Not Invited
  - Great Speeches of the Allotment Society
  - "Electricity: Where It Waits"
  - The Umbrella in Attack and Defence
  - Bedtime Stories for Shift Workers
  - Someone Has Been in Your Shed
  - text: Bribery on a Small Scale
    tags: [money]
  - Table Manners for Hostages
  - The Slow Reader’s Book of Emergencies
  - "String: The First Five Thousand Years"
  - Is This Your Floor?
  - Talking People Down from Stepladders
  - text: "Geese: Know Your Rights"
    tags: [animal]
  - text: What the Tortoise Saw
    tags: [animal]
  - text: Reasoning with Wasps
    tags: [animal]
  - text: The Dog Is Only Being Polite
    tags: [animal]
  - text: Taxidermy for the Bereaved
    tags: [animal, death]
  - text: Abducted, and Put Back Wrong
    tags: [aliens]
  - text: Light Suppers for Visitors from Space
    tags: [aliens]
  - text: Saucers over the Sewage Works
    tags: [aliens]
  - text: "Dying: What to Bring"
    tags: [death]
  - text: The Dead Are Only in the Next Flat
    tags: [death]
  - text: Ham Teas of the Great Funerals
    tags: [death]
  - text: Know Your Tablets by Taste
    tags: [drugs]
  - text: "I Saw God and Missed My Stop: A Doper’s Diary"
    tags: [drugs]
  - text: Wine from Things You Were Throwing Out
    tags: [drugs]
  - text: It Was Always Going to Be the Stairs
    tags: [fate]
  - text: Your Future in Tea Bags
    tags: [fate]
  - text: Dodging Destiny by Public Transport
    tags: [fate]
  - text: Who Is Your Informer? A Quiz Book
    tags: [government]
  - text: The Ministry Regrets
    tags: [government]
  - text: Stand for the Council and Be Left Alone
    tags: [government]
  - text: Are You Sure You Are the Eldest?
    tags: [identity]
  - text: Become Somebody Else in Your Lunch Hour
    tags: [identity]
  - text: I Was My Own Replacement
    tags: [identity]
  - text: "Where to Hit It: A Repair Manual"
    tags: [machine]
  - text: Vending Machines and the Problem of Evil
    tags: [machine]
  - text: Forgiving Your Toaster
    tags: [machine]
  - text: Mars on Two Sandwiches a Day
    tags: [mars]
  - text: Runner Beans Under the Martian Dome
    tags: [mars]
  - text: We Went to Mars and It Was Shut
    tags: [mars]
  - text: The Weatherman Is Talking to You
    tags: [media]
  - text: Twenty Years in the Studio Audience
    tags: [media]
  - text: Reading Between the Small Ads
    tags: [media]
  - text: Useful Phrases for Being Turned Back
    tags: [migration]
  - text: What Fits in One Suitcase
    tags: [migration]
  - text: "The Natives Mean Well: A Newcomer’s Guide"
    tags: [migration]
  - text: Overdrawn and Unashamed
    tags: [money]
  - text: "Down the Back of the Sofa: An Investor’s Guide"
    tags: [money]
  - text: The Sea Will Be Here Shortly
    tags: [planet]
  - text: Trees I Remember
    tags: [planet]
  - text: Picnicking on Landfill
    tags: [planet]
  - text: You Knew I Would Write This
    tags: [psychic]
  - text: Straightening Spoons After a Psychic
    tags: [psychic]
  - text: Mind Your Own Mind
    tags: [psychic]
  - text: None of This Is Load-Bearing
    tags: [reality]
  - text: Behind the Scenery at Your Local Park
    tags: [reality]
  - text: Proofs That Swindon Exists
    tags: [reality]
  - text: Is Grandma Clockwork? Ten Simple Tests
    tags: [robots]
  - text: A Robot’s Book of Common Prayer
    tags: [robots]
  - text: Giving Notice to Your Android
    tags: [robots]
  - text: Passion at the Gas Showroom
    tags: [sex]
  - text: Lovemaking with a Bad Back
    tags: [sex]
  - text: Adultery by Off-Peak Return
    tags: [sex]
  - text: Napkins of the People Above You
    tags: [status]
  - text: How to Be Snubbed by the Best
    tags: [status]
  - text: Marrying into a Garage
    tags: [status, sex]
  - text: Last Week, and How to Get Back There
    tags: [time]
  - text: Why It Is Always Ten Past Four
    tags: [time]
  - text: The Hour They Took in March
    tags: [time]
  - text: "Hold My Coat: A History of Modern War"
    tags: [war]
  - text: The Deserter’s Book of Country Walks
    tags: [war]
  - text: Making the Shelter a Home
    tags: [war]
  - Getting Your Ball Back

empire/keepsake:
  - The key to a house that is now a roundabout
  - A swimming certificate for one width
  - Half a pair of very good scissors
  - A snow globe with the water gone
  - Your father’s spirit level, slightly out
  - A tape of your mother, asking who you are
  - A jigsaw piece, all sky
  - A recipe card that stops at “and then, crucially”
  - A harmonica with one working note
  - The doorknob of your childhood bedroom
  - A postcard that says only “You were right”
  - A plastic trophy for Most Improved
  - A tin of buttons from coats you loved
  - One mitten, on its string
  - A pencil too short to sharpen again
  - An unopened letter from a school friend
  - A lopsided dish you made, aged seven
  - A list of friends, in a stranger’s writing
  - Your own plaster cast, signed by two people
  - A whistle you were told to blow if lost
  - A jar of your aunt’s chutney, the last
  - A hospital bracelet you cannot account for
  - A fish pendant from a delivery girl
  - A paper crown from a happy lunch
  - A torch that works when pleaded with
  - A library book you cannot face returning
  - A photograph of a family with nicer furniture
  - A microphone you found, and talk to
  - A child’s drawing of you, marked “safe”
  - A leaving card, though you never left
  - text: A collar with a bell, and no cat
    tags: [animal]
  - text: Some of Grandad, in a mustard tin
    tags: [death]
  - text: The first coin you ever earned, a foreign one
    tags: [money]
  - text: A ring, returned by post
    tags: [sex]
  - text: A ferry ticket from the old country, return half
    tags: [migration]
  - text: A fortune slip reading “Not yet”
    tags: [fate]
  - text: A medal for a battle your uncle overslept
    tags: [war]
  - text: A tin robot that walks only away
    tags: [robots]
  - text: A pebble sold to you as a piece of Mars
    tags: [mars]
  - text: A bus pass with your face and another name
    tags: [identity]
  - A bath plug from the only hotel you have stayed in
  - Your milk teeth, and one extra
  - The reserve’s bib from a final you watched
  - A conker that beat everybody, once
  - Your grandmother’s shopping list, still sensible
  - A wooden spoon worn to your mother’s angle
  - The L-plates from all six attempts
  - A note reading “Back in five minutes”
  - A strip of wallpaper with your heights on it
  - The bell from a bus you were born on
  - A sugar lump from a day at the seaside
  - One roller skate, the better one
  - A school report that says only “Present”
  - A compass that points to the kitchen
  - Your line from the school play, on a card
  - A cork from a celebration held too early
  - The last page of a detective story
  - A teddy bear, bald from being confided in
  - An egg timer that ran through every phone call
  - A birthday candle, used for nine birthdays
  - A tape measure, cut off at your father’s waist
  - The nameplate from a desk you nearly had
  - A seashell in which you can hear a ring road
  - A handkerchief lent by a stranger on a train
  - A brick from your old school, taken personally
  - The instructions for a toy you never got
  - A comb with your sister’s bite in it
  - Your appendix, in a jar, by arrangement
  - A flask that still smells of one picnic
  - An apology, in your own writing, unsent
  - A rosette for third, in a class of two
  - The bulb from your night light
  - A bar of soap too good to use
  - A domino you took so that the game would end
  - A map of a country you made up, much folded
  - Your mother’s reading glasses, which now suit you
  - A kazoo, confiscated for thirty years
  - The string from a kite that did well
  - An autograph book, signed by the neighbours
  - A tin opener that has been through everything
  - A photograph of your thumb, at a great event
  - A cushion with your grandfather’s dent in it
  - The winning raffle ticket, found a day late
  - text: A plastic bride from a stranger’s cake
    tags: [sex]
  - A jar of air from your old bedroom
  - The stabilisers from your first bicycle
  - A hotel coat hanger that fits no other rail
  - A thank-you letter meant for someone kinder
  - The knob from a cooker that fed you for years
  - A penknife with only the spoon left
  - A pressed weed from your first window box
  - An invitation, with your name added in pencil
  - The stone from a really wonderful peach
  - A stick of rock with a misprint all the way through
  - Your old locker door
  - A diary kept faithfully until 9 January
  - A skipping rope, still knotted to your size
  - An X-ray of the marble you swallowed
  - A tea towel of a town you mean to visit
  - The bishop from a game your father was winning
  - A gold star, moved from jumper to jumper
  - An answering-machine tape of nobody, breathing
  - A sock you knitted for a baby who is now a dentist
  - The menu from the night you sent something back
  - A padlock you have loved without the combination
  - A chip fork from the last family outing
  - A mug reading WORLD’S BEST, the rest worn off
  - Your name on a grain of rice, among other rice
  - A spoon you dug most of a tunnel with, aged nine
  - A bus conductor’s punch, won fairly
  - The cardboard sword you were knighted with
  - A hot-water bottle, perished, in a hand-made coat
  - A prayer card for the patron saint of bad knees
  - A cassette of your own laugh, as proof
  - The flag from a sandcastle that lasted two tides
  - A ball of every rubber band you were ever given
  - A thimble that fitted three generations, not you
  - A postcard you sent yourself, for the postman’s sake
  - text: A felt-tip will, leaving you a brother’s bike
    tags: [death]
  - A tile from the deep end
  - The visitors’ book from your flat, with one entry
  - A false nose from your happiest job
  - A receipt for two coffees
  - The lid of a casserole you lent in good faith
  - An acorn you keep meaning to plant
  - A stair rod from the stair you were sent to sit on
  - The luggage label you were once collected by
  - A magnifying glass that started a small fire
  - A get-well card from the person who did it
  - Three feet of a scarf your gran gave up on
  - A doll’s arm, your share after a fight
  - The pen you were going to write it all with
  - A cracker joke that made your father cry laughing
  - A slide of a beach, and no projector
  - A pair of ice skates, for when the canal freezes
  - A badge reading I AM 6
  - The tuning fork of a teacher who had hopes
  - A wishbone, saved for something important
  - A place card from the top table, misspelt
  - The cord from a blind you hid behind
  - A dictionary with the rude words worn thin
  - A ship in a bottle, sunk
  - A sachet of salt from your only flight
  - A crayon in a colour they have stopped making
  - An address book, mostly crossings-out
  - The other half of a friendship locket, also yours
  - A toffee hammer, for courage
  - A lump of the chimney you watched come down
  - The envelope your exam results came in
  - A rain hat pressed on you by a nun
  - A fridge magnet spelling most of your name
  - "A packed-lunch note: “Try to join in”"
  - A fuse from the night of the good power cut
  - A bead curtain’s last string
  - An oven glove that once held your hand
  - Your father’s one postcard, about parking
  - A marble you cheated a friend out of
  - A bootlace from the time you climbed a hill
  - The sign from your lemonade stall, prices slashed
  - A stamp album with one stamp, well centred
  - A piano key, middle C, from a piano left in the rain
  - An umbrella left by someone who said “Keep it”
  - A lock of hair from your first good haircut
  - The rules of a club you founded, and left
  - A music box that skips the nice bit
  - A sick bag signed by the whole coach
  - A glove puppet who says what you cannot
  - A ticket for a cloakroom since demolished
  - A bent spanner from the day you were useful
  - The chalk you were trusted with, as monitor
  - A baby’s shoe, found on a wall, years ago
  - An eggcup with feet, your oldest friend
  - A half-finished model of the gasworks
  - The petition to keep you on, with four names
  - A dried tangerine from a stocking
  - A hinge from the gate you used to swing on
  - A lift’s alarm button, which came off in your hand
  - A bandage from when everybody was so nice
  - The nozzle your mother iced your name with
  - Directions to a party, which you still might find
  - A plastic daffodil, free with a better year
  - A railway sandwich wrapper, with a poem on it
  - A torn banner reading WELCOME HO
  - A stethoscope from a toy set, surprisingly good
  - A clothes peg with a face, named Mr Evans
  - A library ticket in your childhood signature
  - Your twin’s half of a pair of walkie-talkies
  - A ping-pong ball, dented in anger by a vicar
  - The draught excluder you told everything to
  - A calendar from the takeaway that knew your voice
  - A bookmark, at the place where Dad stopped reading
  - A rubber stamp that says RECEIVED WITH THANKS
  - A mouth guard from your one fight
  - A bag of confetti you never got to throw
  - The first pancake you tossed, varnished
  - text: A shoehorn, your whole share of the estate
    tags: [death]
  - A hymn number, 4, from a church now selling tyres
  - A brass tap from a street that had only the one
  - A paper boat made of a doctor’s letter
  - The cap of a pen your hero chewed
  - An IOU for one day out, from your mother
  - text: A budgie’s mirror, with the kiss marks
    tags: [animal]
  - text: A tennis ball that the dog would want back
    tags: [animal]
  - text: A feather from the swan that broke your arm
    tags: [animal]
  - text: The castle from a goldfish’s bowl
    tags: [animal]
  - text: A horseshoe, from a horse you knew slightly
    tags: [animal]
  - text: A boiled sweet they gave you on the saucer
    tags: [aliens]
  - text: A circle of scorched lawn, in a seed tray
    tags: [aliens]
  - text: A cup left by a visitor, with three lip marks
    tags: [aliens]
  - text: Your aunt’s last crossword, one clue short
    tags: [death]
  - text: A spare handle from your father’s coffin
    tags: [death]
  - text: Your own obituary, printed in error, and brief
    tags: [death]
  - text: A slice of funeral cake, in a napkin
    tags: [death]
  - text: The last pill of a kind they no longer make
    tags: [drugs]
  - text: Your mother’s ashtray, from a hotel she cleaned
    tags: [drugs]
  - text: A token for one year sober, borrowed
    tags: [drugs]
  - text: The ticket for a train you were lucky to miss
    tags: [fate]
  - text: A tarot card that keeps turning up in the wash
    tags: [fate]
  - text: The coin you tossed, and have resented since
    tags: [fate]
  - text: A page of your own file, left on a bus
    tags: [government]
  - text: A ballot paper you are still thinking about
    tags: [government]
  - text: A ministry’s letter admitting that you exist
    tags: [government]
  - text: A name tape from before they changed it
    tags: [identity]
  - text: A baby photograph that two families say is theirs
    tags: [identity]
  - text: The spectacles you wore as someone else
    tags: [identity]
  - text: A punched card that the computer called you
    tags: [machine]
  - text: The bolt left over when you mended the lift
    tags: [machine]
  - text: A valve from the wireless that brought you up
    tags: [machine, media]
  - text: A boarding pass for Mars, stamped STANDBY
    tags: [mars]
  - text: "Your sister’s card from Mars: “Don’t”"
    tags: [mars]
  - text: A radish seed that has been to Mars and back
    tags: [mars]
  - text: A newspaper photograph with your elbow in it
    tags: [media]
  - text: A badge from a children’s programme, unearned
    tags: [media]
  - text: Your letter to the editor, cut to the word “Sir”
    tags: [media]
  - text: A jam jar of soil that customs missed
    tags: [migration]
  - text: A phrase book with “I am expected” underlined
    tags: [migration]
  - text: A tram token for a city that changed its name
    tags: [migration]
  - text: A cheque too small to be worth the bus fare
    tags: [money]
  - text: A piggy bank you have never had the heart to hit
    tags: [money]
  - text: The pawn ticket for your real keepsake
    tags: [money]
  - text: A snowball from the last snow, in a flask
    tags: [planet]
  - text: A leaf from the town’s tree
    tags: [planet]
  - text: A tide table for a sea that has dried up
    tags: [planet]
  - text: A spoon that bent when you lost your temper
    tags: [psychic]
  - text: A sealed guess, made at six, correct so far
    tags: [psychic]
  - text: A slip of paper that was once a drinks stall
    tags: [reality]
  - text: A light cord from a bathroom that never had one
    tags: [reality]
  - text: A flake of blue that came off the sky
    tags: [reality]
  - text: The hand of the robot that walked you to school
    tags: [robots]
  - text: A winding key, found in your own cot
    tags: [robots]
  - text: A love letter, addressed to The Occupier
    tags: [sex]
  - text: A motel key from an afternoon of mostly talking
    tags: [sex]
  - text: Your decree absolute, with a kiss on it
    tags: [sex]
  - text: A fish knife, to show what the family once was
    tags: [status]
  - text: A carrier bag from a shop you dare not enter
    tags: [status]
  - text: A watch that stopped at a very good moment
    tags: [time]
  - text: A photograph of you, older, looking rested
    tags: [time]
  - text: Your call-up papers, delivered after the peace
    tags: [war]
  - text: A ration book with the sweets unspent
    tags: [war]
  - text: A toy made for you by an enemy prisoner
    tags: [war]

empire/drug:
  - text: Placidown, for nerves; you wanted the blue ones
    tags: [drugs]
  - text: Credulex, for believing the news
    tags: [drugs]
  - text: Nevermynd, for things said at parties
    tags: [drugs]
  - text: Nodwell, for sleep; it starts working at breakfast
    tags: [drugs]
  - text: Brisko, a slimming gum that makes you tidy
    tags: [drugs]
  - text: Stayput, for the feeling of being watched
    tags: [drugs]
  - text: Old Deacon cough mixture; you have no cough
    tags: [drugs]
  - text: Chattamine, for small talk; lasts eleven minutes
    tags: [drugs]
  - text: Steadifast, for seasickness, taken on land
    tags: [drugs]
  - text: Mondane, for Mondays; the chemist was out of Fridane
    tags: [drugs]
  - text: Ahadrine, for seeing the point; you take halves
    tags: [drugs]
  - text: Evenkeel; your landlady puts it in the tea
    tags: [drugs]
  - text: Bovicalm, for cattle in transit; all you could get
    tags: [drugs, animal]
  - text: Yearnol, for missing places you disliked
    tags: [drugs]
  - text: Vigilax, for night drivers; you do not drive
    tags: [drugs]
  - text: Hushaby drops, for teething; a poor substitute
    tags: [drugs]
  - text: Certitol, for doubt; you are not sure it works
    tags: [drugs]
  - text: Chateau Depot, a red wine for cleaning brushes
    tags: [drugs]
  - text: Samadine, for finding your family familiar
    tags: [drugs]
  - text: Auntie’s Lawn, a herbal smoke, mostly lawn
    tags: [drugs]
  - text: Peerex, for close work; you get very into carpets
    tags: [drugs]
  - text: Amplomax, for confidence; somebody else’s dose
    tags: [drugs]
  - text: Plushamol, for sharp edges; the cheap kind, that itches
    tags: [drugs]
  - text: Pardonol, for guilt; take with food
    tags: [drugs]
  - text: Zenith Menthols, for the chest; you prefer plain
    tags: [drugs]
  - text: Unlabelled greys, left by a friend who went away
    tags: [drugs]
  - text: Chromadine, for grey days; everything goes orange
    tags: [drugs]
  - text: Weepex, for crying at a convenient time
    tags: [drugs]
  - text: Sub-Lime, a fizzy powder for feeling forgiven
    tags: [drugs]
  - text: Nearlithol, sold to people who asked for Placidown
    tags: [drugs]
  - text: Upandat, for mornings; gets you as far as the landing
    tags: [drugs]
  - text: Grinnol, for staff photographs; wears off on one side
    tags: [drugs]
  - text: Queuedine, for waiting; you now join any line you see
    tags: [drugs]
  - text: Softpedal, for temper; you slam doors very slowly
    tags: [drugs]
  - text: Remindex, for names; gives you ones from other parties
    tags: [drugs]
  - text: Blandolin, for strong opinions; you quite like it
    tags: [drugs]
  - text: Dunroamin, for restless legs; the arms have taken over
    tags: [drugs]
  - text: Tactilose, for being hugged; allow forty minutes
    tags: [drugs]
  - text: Fibbex, for white lies; turns the tongue white
    tags: [drugs]
  - text: Candorin, taken by mistake for Fibbex
    tags: [drugs]
  - text: Sabbathol, for Sundays; makes it feel like Saturday tea
    tags: [drugs]
  - text: Loftium, for low ceilings; you keep hitting your head
    tags: [drugs]
  - text: Mumsitol, for ringing home; two before dialling
    tags: [drugs]
  - text: Gallantine, for offering your seat; you never sit now
    tags: [drugs]
  - text: Hindsite, eye drops that show what you should have said
    tags: [drugs]
  - text: Stiffupper, a lip balm for bad news
    tags: [drugs]
  - text: Glumdrops, for people who find you too cheerful
    tags: [drugs]
  - text: Fortitol, for the stairs; good for two flights of three
    tags: [drugs]
  - text: Peakidone, for looking ill enough to stay at home
    tags: [drugs]
  - text: Cosytex, a patch that feels like a hand on your back
    tags: [drugs]
  - text: Dithrin, for decisions; comes in two strengths
    tags: [drugs]
  - text: Brown Study, a pipe mixture that cancels afternoons
    tags: [drugs]
  - text: Captain’s Elbow, a rum sold by the ladle
    tags: [drugs]
  - text: Mrs Oake’s Tonic, one third iron and two thirds gin
    tags: [drugs]
  - text: Velvet Monday, a stout that you have to slice
    tags: [drugs]
  - text: Stairwell Gold, grown by a boy on the fourth floor
    tags: [drugs]
  - text: Moth, a grey dust; you stand about near lamps
    tags: [drugs]
  - text: Wobble, bought from a cousin; so far only the name
    tags: [drugs]
  - text: Little Bishops, which make you move diagonally
    tags: [drugs]
  - text: Tuppenny Halos, sucked; everyone looks holy and ill
    tags: [drugs]
  - text: Snugs, for feeling tucked in; unsafe on ladders
    tags: [drugs]
  - text: Blinkers, for open-plan offices; you miss your stop
    tags: [drugs]
  - text: Fizzog, for keeping your face on until five
    tags: [drugs]
  - text: Lullabex, for the neighbours’ music; you hear the words
    tags: [drugs]
  - text: Nilbymouth, an appetite pill the size of a bun
    tags: [drugs]
  - text: Gusto, a powder for meals eaten alone
    tags: [drugs]
  - text: Chortlex, for the manager’s jokes; delayed action
    tags: [drugs]
  - text: Solemnex, for giggling in church; you are stuck like it
    tags: [drugs]
  - text: Owtch, for pain; moves it somewhere you use less
    tags: [drugs]
  - text: Numbutol, for the dentist; you have kept it up since
    tags: [drugs]
  - text: Perkadilly, a pep pill; you have repainted the hall twice
    tags: [drugs]
  - text: Slowcoach, for racing thoughts; they now arrive by post
    tags: [drugs]
  - text: Thereabouts, for perfectionists; the dose is approximate
    tags: [drugs]
  - text: Spongeol, for taking things in; you cannot let them out
    tags: [drugs]
  - text: Duxbak, for criticism; also repels praise and rain
    tags: [drugs]
  - text: Homeagain, an inhaler that smells of your gran’s hall
    tags: [drugs]
  - text: Elsewear, for meetings; someone has to fetch you back
    tags: [drugs]
  - text: Volumex, for speaking up; there is no half tablet
    tags: [drugs]
  - text: Mutterin, for talking to yourself; now you only listen
    tags: [drugs]
  - text: Blushban, for shame; it comes out on your back
    tags: [drugs]
  - text: Newleaf, for new starts; you have a drawer of them
    tags: [drugs]
  - text: Finishol, for seeing things through; half a course left
    tags: [drugs]
  - text: Tiddlin, for making problems look small; also kerbs
    tags: [drugs]
  - text: Grandeurol, for bedsits; adds a wing for an hour
    tags: [drugs]
  - text: Acceptin, prescribed when the other things ran out
    tags: [drugs]
  - text: Gripewell, for complaining; you are on the maximum
    tags: [drugs]
  - text: Meekolax, for getting along; people keep handing you coats
    tags: [drugs]
  - text: Spinex, for standing up to people; you take it afterwards
    tags: [drugs]
  - text: Oblivia, a bath salt; you have lost whole Thursdays
    tags: [drugs]
  - text: Doctor Pell’s Pink Reassurers, by the quarter pound
    tags: [drugs]
  - text: Watchman’s Friend, a lozenge that stops you blinking
    tags: [drugs]
  - text: Sundowners, slow-release; they release on the bus
    tags: [drugs]
  - text: Tepidex, for highs and lows; you miss the lows
    tags: [drugs]
  - text: Amiabol, for in-laws; one has moved in as a result
    tags: [drugs]
  - text: Distanz, imported, for crowded lifts
    tags: [drugs]
  - text: Klarheit, a foreign capsule; the leaflet has a skull on it
    tags: [drugs]
  - text: Bonsoir, a sleeping draught you can only get in aniseed
    tags: [drugs]
  - text: Mañanex, for deadlines; you will renew it tomorrow
    tags: [drugs]
  - text: Siestamine, for nine minutes’ holiday
    tags: [drugs]
  - text: Stopperol, for keeping it all in; you whistle at the seams
    tags: [drugs]
  - text: Ventrol, for letting it all out; take in a field
    tags: [drugs]
  - text: Rosatint, for the eyes; you cannot see red lights
    tags: [drugs]
  - text: Fondant, a street sweet; you tell bus drivers you love them
    tags: [drugs]
  - text: Gravitol, for being taken seriously; adds two stone
    tags: [drugs]
  - text: Levitol, for heavy hearts; keep hold of the railings
    tags: [drugs]
  - text: Niggle-Eze, for whether you left the gas on; you did
    tags: [drugs]
  - text: Latchkey, for empty flats; you hear a kettle going on
    tags: [drugs]
  - text: Chummitol, for loneliness; the friend it gives you is dull
    tags: [drugs]
  - text: Solitabs, for company; everyone seems to be leaving
    tags: [drugs]
  - text: Encorin, for enjoying things twice; also dentistry
    tags: [drugs]
  - text: Skippit, for dull bits; you are suddenly fifty
    tags: [drugs]
  - text: Wistamine, for autumn; you take it all year
    tags: [drugs]
  - text: Junebug, for February; the rash is like sunburn
    tags: [drugs]
  - text: Drizzlex, for rain; you stop taking it personally
    tags: [drugs]
  - text: Copacetic, a syrup; the spoon has started to dissolve
    tags: [drugs]
  - text: Humdrumol, for excitement, in case there is any
    tags: [drugs]
  - text: Startlin, for dozing off; a bang every quarter of an hour
    tags: [drugs]
  - text: Yawnex, for insomnia; works on the people around you
    tags: [drugs]
  - text: Dreamless No. 4; the dreams are queuing up somewhere
    tags: [drugs]
  - text: Matinee, a capsule for better dreams; all repeats
    tags: [drugs]
  - text: Counterpane, for getting out of bed; kept across the room
    tags: [drugs]
  - text: Knuckledown, for homework; left over from school
    tags: [drugs]
  - text: Swotamine, for exams; you still know the rivers of Peru
    tags: [drugs]
  - text: Erratum, for mistakes; you now make different ones
    tags: [drugs]
  - text: Alibine, for feeling you were somewhere else at the time
    tags: [drugs]
  - text: Innocex, for walking past shop detectives
    tags: [drugs]
  - text: Shruggitol, for most things; you can take it or leave it
    tags: [drugs]
  - text: Fretwell, for worrying about one thing at a time
    tags: [drugs]
  - text: Dreadnaught, for the post; take before the flap goes
    tags: [drugs]
  - text: Ringfree, for fear of telephones; you answer other people’s
    tags: [drugs]
  - text: Thresholdin, for going out; gets you to the gate
    tags: [drugs]
  - text: Backagain, for remembering why you came into the room
    tags: [drugs]
  - text: Tipatongue, for lost words; supplies a near one
    tags: [drugs]
  - text: Eloquin, for speeches; you cannot order tea in under a page
    tags: [drugs]
  - text: Curtol, for rambling; you have lost two friends
    tags: [drugs]
  - text: Pleasantrine, for neighbours; all you can say is “Mild”
    tags: [drugs]
  - text: Harmonex, for family meals; it goes in the gravy
    tags: [drugs]
  - text: Siblex, for envy of a brother; he gets a better brand
    tags: [drugs]
  - text: Gratitol, for presents; you wept over a shoe rack
    tags: [drugs]
  - text: Festivex, for birthdays; one a year, and you are ahead
    tags: [drugs]
  - text: Anticlimax, a fizzy tablet; mostly the fizz
    tags: [drugs]
  - text: Wonderlax, for awe; loosens other things too
    tags: [drugs]
  - text: Epiphanol, trial size; you almost understood, once
    tags: [drugs]
  - text: Godsend, a nasal spray; a presence, in the left nostril
    tags: [drugs]
  - text: Vespers, violet cachous that make you forgive the furniture
    tags: [drugs]
  - text: Limbo, a white pill for between the other pills
    tags: [drugs]
  - text: Countermand, for the side effects of something you gave up
    tags: [drugs]
  - text: Placebrex Forte; you know, and you need it anyway
    tags: [drugs]
  - text: Batch 19, from a trial that nobody came back to end
    tags: [drugs]
  - text: The Yellow Ones, as your mother called them, and took them
    tags: [drugs]
  - text: Sample sachets of Zingaline, from a rep who cries
    tags: [drugs]
  - text: Expired Buoyadine, which now only keeps you level
    tags: [drugs]
  - text: Half a Tranquilla, found each week in the same coat
    tags: [drugs]
  - text: Own-brand Bliss, which is more of an absence of wasps
    tags: [drugs, animal]
  - text: Junior Calmets, banana flavour, eleven at a time
    tags: [drugs]
  - text: Ship’s Cocoa, from a tin marked NOT COCOA
    tags: [drugs]
  - text: Allotment Thunder, a parsnip spirit; you see in brown
    tags: [drugs]
  - text: Mother Twine’s Sherry, for trifles; everything is one
    tags: [drugs]
  - text: Bargee’s Snuff, which clears the head of all arithmetic
    tags: [drugs]
  - text: Low Tars, so mild that you smoke them in pairs
    tags: [drugs]
  - text: Quitters, a gum for giving up; forty a day
    tags: [drugs]
  - text: Kaff-9, a coffee paste; you can hear your hair
    tags: [drugs]
  - text: Treacle Black, chewed; it slows down other people
    tags: [drugs]
  - text: Pond, a green drink sold behind the health shop
    tags: [drugs]
  - text: Flannel, licked off a card; things stick to you nicely
    tags: [drugs]
  - text: Doily, a party powder; you see the holes in everything
    tags: [drugs]
  - text: Deckchair, a resin; you cannot get up or be folded
    tags: [drugs]
  - text: Gasman, a tab; you feel you have a right to be in any house
    tags: [drugs]
  - text: Lodger, a slow smoke; someone else uses your head till six
    tags: [drugs]
  - text: Sunday Best, a tincture; you sit up straight and see angels
    tags: [drugs]
  - text: Big Light, a stimulant; shows up all the dust
    tags: [drugs]
  - text: Ta-Ta, for leaving parties; you have left two jobs
    tags: [drugs]
  - text: Stickatit, for hobbies; the matchstick cathedral is huge
    tags: [drugs]
  - text: Twiddlex, for idle hands; they have learned to pick locks
    tags: [drugs]
  - text: Stillwater, for the shakes; the room does them instead
    tags: [drugs]
  - text: Plumbline, for dizziness; everything leans the same way
    tags: [drugs]
  - text: Toastamine, for cold rooms; you imagine a coat
    tags: [drugs]
  - text: Plentifex, for small portions; you see two sausages
    tags: [drugs]
  - text: Savourin, which makes all food taste of one good pie
    tags: [drugs]
  - text: Decorum, for wind; it has to go somewhere
    tags: [drugs]
  - text: Follicane, for thinning hair; it has thickened your voice
    tags: [drugs]
  - text: Radiantine, for the complexion; you can read by it
    tags: [drugs]
  - text: Posturin, for stooping; you cannot look at your feet
    tags: [drugs]
  - text: Sprightol, for the elderly; you are getting in early
    tags: [drugs]
  - text: Bloomalate, for late developers; nothing yet
    tags: [drugs]
  - text: Maturex, for acting your age; overshoots
    tags: [drugs]
  - text: Kiddiwink, for seeing as a child does; mostly knees
    tags: [drugs]
  - text: Nostalgon, for the old days; you got somebody else’s
    tags: [drugs]
  - text: Closurin, for getting over it; the cap will not come off
    tags: [drugs]
  - text: Grudgex, for letting go; you resent the price
    tags: [drugs]
  - text: Benefidoubt, for suspicion; who makes it, though?
    tags: [drugs]
  - text: Paranil, for plots; you now think they have lost interest
    tags: [drugs]
  - text: Incognitol, for being looked at; doors shut on you
    tags: [drugs]
  - text: Noticin, for being overlooked; attracts only canvassers
    tags: [drugs]
  - text: Charismex, a roll-on; lasts until you speak
    tags: [drugs]
  - text: Empathol, for other people; you have their headaches
    tags: [drugs]
  - text: Callusin, for caring less; you worry it feels unwanted
    tags: [drugs]
  - text: Samaritol, for stopping to help; you are always late
    tags: [drugs]
  - text: Valorin, for emergencies; needs three days’ notice
    tags: [drugs]
  - text: Possumol, for confrontations; you go limp for ten minutes
    tags: [drugs]
  - text: Obedrine, free at work, in a bowl by the door
    tags: [drugs]
  - text: Clockoff, for leaving work at work; you forget where it is
    tags: [drugs]
  - text: Vocatin, for loving your job; it was meant for a surgeon
    tags: [drugs]
  - text: Redundex, which came in the envelope with the letter
    tags: [drugs]
  - text: Commutol, for the 7.52; you come round at your desk
    tags: [drugs]
  - text: Inboxin, for paperwork; you have filed your lunch
    tags: [drugs]
  - text: Ditto, for agreeing; your friends take it too
    tags: [drugs]
  - text: Contrarin, which your doctor told you not to take
    tags: [drugs]
  - text: Serendipitol, for finding things; never the thing
    tags: [drugs]
  - text: Orientex, for a sense of direction; always north-east
    tags: [drugs]
  - text: Tempo-Rite, for dancing; one leg gets it first
    tags: [drugs]
  - text: Warblin, for singing in tune; only you can tell
    tags: [drugs]
  - text: Musewell, for poetry; so far it all rhymes with “shelf”
    tags: [drugs]
  - text: Zenbrite, for emptying the mind; it took the postcode too
    tags: [drugs]
  - text: Thingummy, for something; it was on the old label
    tags: [drugs]
  - text: Wormwell, the dog’s; your coat has never been glossier
    tags: [drugs, animal]
  - text: Trillo, a canary tonic; you are unbearable at dawn
    tags: [drugs, animal]
  - text: Winterdown, for tortoises; you lost most of a winter
    tags: [drugs, animal]
  - text: Purrin, a cat sedative; you sit on people’s papers
    tags: [drugs, animal]
  - text: Saucerol, for after abductions; you take it in hope
    tags: [drugs, aliens]
  - text: Visitor’s Mint, left by an alien; it has not got smaller
    tags: [drugs, aliens]
  - text: Xenolax, for lights in the sky; now they are in the hall
    tags: [drugs, aliens]
  - text: Condolin, for funerals; you go in order to use it up
    tags: [drugs, death]
  - text: Mortalex, for remembering you will die; the mild kind
    tags: [drugs, death]
  - text: Stillhere, your late aunt’s; the repeats keep coming
    tags: [drugs, death]
  - text: Kismetol, for what is coming; it came anyway
    tags: [drugs, fate]
  - text: Flukes, for luck; one in each packet works
    tags: [drugs, fate]
  - text: Omenex, for signs and portents; magpies still get through
    tags: [drugs, fate, animal]
  - text: Civitol, for voting; it comes with the polling card
    tags: [drugs, government]
  - text: Loyaltine, a bedtime drink; the ministry counts the tins
    tags: [drugs, government]
  - text: Compliax, for forms; you think in block capitals
    tags: [drugs, government]
  - text: Selfsame, for feeling like yourself; you dislike it
    tags: [drugs, identity]
  - text: Alterin, for being someone else; you always get Keith
    tags: [drugs, identity]
  - text: Monogram, for knowing your name when it is called
    tags: [drugs, identity]
  - text: Cogitol, for patience with machines; they can tell
    tags: [drugs, machine]
  - text: Autodose, whatever the dispenser thinks you deserve
    tags: [drugs, machine]
  - text: Domewell, for life on Mars; you only have the brochure
    tags: [drugs, mars]
  - text: Red Sleep, a Martian lichen; cut with brick
    tags: [drugs, mars]
  - text: Jinglex, for tunes from adverts; it has a catchy one
    tags: [drugs, media]
  - text: Primetime, which adds applause to your evening
    tags: [drugs, media]
  - text: Assimilin, for new arrivals; you now like the bread
    tags: [drugs, migration]
  - text: Old Country, a plum spirit that nobody there drinks
    tags: [drugs, migration]
  - text: Solventol, for feeling rich; you are behind on it
    tags: [drugs, money]
  - text: Thriftex, for spending; you reuse the tablets
    tags: [drugs, money]
  - text: Smoggets, for the air; you cough in a nicer colour
    tags: [drugs, planet]
  - text: Verdurin, for seeing grass where it used to be
    tags: [drugs, planet]
  - text: Mindyerown, for telepathy; muffles all but the spiteful
    tags: [drugs, psychic]
  - text: Precogs’ Comfort, for knowing how films end
    tags: [drugs, psychic]
  - text: Solidol, for walls; take before leaning on one
    tags: [drugs, reality]
  - text: Actualin, for seeing what is there; you skip doses
    tags: [drugs, reality]
  - text: Servo-Soothe, for robots; it should not work on you
    tags: [drugs, robots]
  - text: Humanex, for passing the android test; just a precaution
    tags: [drugs, robots]
  - text: Ardourin, for the bedroom; peaks during the washing-up
    tags: [drugs, sex]
  - text: Exitol, for old flames; you take it outside their house
    tags: [drugs, sex]
  - text: Poshamine, for the vowels; wears off mid-word
    tags: [drugs, status]
  - text: Deferol, for meeting your betters; hard on the knees
    tags: [drugs, status]
  - text: Presentex, for staying in today; you drift by evening
    tags: [drugs, time]
  - text: Jiffies, which make a minute last; taken once in a lift
    tags: [drugs, time]
  - text: Standeasy, army issue; the war ended, the crate did not
    tags: [drugs, war]
  - text: Allclear, for sirens; you sleep through the kettle too
    tags: [drugs, war]

empire/habit:
  - Crosswords, in pen, with extra squares as needed
  - Tea strong enough to stain the spoon
  - Extra-strong mints, two at a time
  - Sunflower seeds, with a pocket for the shells
  - Patience, dealt on any flat surface
  - Knitting one endless sleeve
  - Popping the bubbles in packing
  - Pickled onions, straight from the jar
  - Very hot baths with the light off
  - Singing the alto part of hymns
  - Sharpening every pencil in the building
  - Reading seed catalogues aloud
  - Chewing ice
  - Folding wrappers into tiny boats
  - Liquorice, the salty kind; sweet will do at a pinch
  - Nine-minute naps, upright
  - Peeling oranges in one piece
  - Rearranging other people’s shelves
  - Long division, for the calm
  - Smelling new stationery
  - Yo-yo, one trick
  - Toast, at all hours
  - text: The shipping forecast, taped
    tags: [media]
  - text: Horoscopes, all twelve, to be safe
    tags: [fate]
  - Jigsaws, face down, for the challenge
  - Condensed milk, from the tin, behind a door
  - Counting stairs, and querying the total
  - Winding string into better balls
  - Peeling labels off in one go
  - Raw jelly, a cube on the hour
  - Testing every pen in the shop
  - Riding the bus to the end and back
  - Darning things that are not yet worn
  - Whistling the first half of tunes
  - Correcting menus, in pencil
  - Viewing flats, with no intention
  - Cold baked beans, with a cocktail stick
  - Polishing shoes, anybody’s
  - Looking into skips
  - Cat’s cradle, with whoever has hands
  - Weighing things, after a guess
  - Sugar lumps, pocketed in cafés
  - Checking the door, then checking the check
  - Writing to manufacturers, with praise
  - Watching the launderette’s big dryer
  - Building card houses near draughts
  - Ironing, down to the dishcloths
  - Cloves, sucked until they give up
  - Drawing the same boat on everything
  - Collecting pebbles, and returning them
  - Reading the last page first
  - Pressing the crossing button for others
  - Plaiting the fringes of rugs
  - Cereal, dry, by the fistful
  - Making lists of things already done
  - Sitting in showroom kitchens
  - Balancing spoons on the nose
  - Deadheading other people’s roses
  - Learning the dictionary; now up to “damp”
  - Gargling, tunefully
  - Taking the long way, to pass a certain tree
  - Picking at wallpaper, just behind the sofa
  - Bubblegum, with a grave expression
  - Conducting the washing machine
  - Saving the skin off custard for last
  - Noting down lorry numbers
  - Rolling foil into one great ball
  - Hot water with nothing in it
  - Standing on the head, for ideas
  - Straightening pictures in waiting rooms
  - Eating apples, core, stalk and sticker
  - Postal chess, against a suspected child
  - Trying on hats
  - Waving at trains until somebody does
  - Whittling pegs into smaller pegs
  - Mustard sandwiches, in times of stress
  - Reciting the stations of a closed line
  - Oiling hinges, wherever found
  - Skimming stones, even on puddles
  - Shelling peas, bought for the purpose
  - Drumming on the stomach
  - Watching roadworks, with suggestions
  - Rubbing coins through paper
  - Flossing, with a faraway look
  - Cutting out coupons for things not needed
  - Taking your own temperature
  - Practising a signature for better days
  - Crumbling stock cubes, and licking the foil
  - Tap steps, under the desk
  - Leaning on warm photocopiers
  - Growing avocado stones on every sill
  - Untangling things; will tangle them first
  - Lemon wedges, without a flicker
  - Planning routes to places, in detail
  - Lighting matches for the smell
  - Hoovering in stripes
  - Singing in underpasses
  - Anagrams of whoever is talking
  - Biscuits, dunked to the very brink
  - Mending umbrellas found in bins
  - Sorting buttons by how they feel
  - Sitting in the car, outside the house
  - Paper aeroplanes, from important letters
  - Chillies, to prove an old point
  - Avoiding the cracks, at some cost in time
  - Blowing across the tops of bottles
  - Reading strangers’ shopping lists
  - text: Feeding one particular pigeon
    tags: [animal]
  - text: Moving snails to safety
    tags: [animal]
  - text: Scanning the sky for saucers, with a flask
    tags: [aliens]
  - text: Reading the death notices, and doing the sums
    tags: [death]
  - text: Tossing a coin, best of however many
    tags: [fate]
  - text: Sitting in on planning committees
    tags: [government]
  - text: Giving a new name at every café
    tags: [identity]
  - text: Feeling in the coin return of every machine
    tags: [machine, money]
  - text: Ringing phone-ins, and losing your nerve
    tags: [media]
  - text: Checking the weather in the old country
    tags: [migration]
  - text: Counting your change into towers
    tags: [money]
  - text: Hospital romances, two a day
    tags: [sex]
  - text: Ringing the speaking clock, for the company
    tags: [time]

empire/job:
  - Night porter at a day centre
  - Complaints clerk for a zip factory
  - Retreader of other people’s tyres
  - Mattress tester, springs division
  - Assistant to an assistant manager
  - Inserter of the pins in new shirts
  - Car park attendant, lowest level
  - Holder of the GOLF SALE sign
  - Washer-up at a porridge restaurant
  - text: Transcriber of tapped calls
    tags: [government]
  - Proofreader of wallpaper
  - Driving instructor, third attempts
  - Lost property clerk, gloves
  - Mender of cracked pots
  - Demonstrator of a vegetable slicer
  - Writer of verses for apology cards
  - Supply teacher of the recorder
  - Counter of traffic on a quiet road
  - Caretaker of an unlet office block
  - Shoe-rental sprayer
  - Furniture remover, stairs only
  - Night clerk at a crisis line
  - Carpet sample courier
  - School photographer’s comb holder
  - Tester of aptitude tests
  - Hotel breakfast cook, eggs
  - Guide at a museum of linoleum
  - Shredder of files, unread, mostly
  - Dental receptionist who hears it all
  - Voice of a lift
  - Painter of yellow lines
  - Scraper of gum from theatre seats
  - Unemployed, and very busy with it
  - Laid off; still takes sandwiches out
  - Between jobs, by some distance
  - Off sick from a firm that has closed
  - text: Poodle dryer
    tags: [animal]
  - text: Repossessor of sofas
    tags: [money]
  - text: Deputy issuer of fence permits
    tags: [government]
  - text: Apologiser for a faulty computer
    tags: [machine]
  - text: Polisher of second-hand robots
    tags: [robots]
  - text: Seller of plots on Mars, on commission
    tags: [mars, money]
  - text: Typist of the television listings
    tags: [media]
  - text: Undertaker’s spare mourner
    tags: [death]
  - text: Night watch at an army sock depot
    tags: [war]
  - text: Clock winder for the bus company
    tags: [time]
  - text: Writer of fortunes for biscuits
    tags: [fate]
  - text: Filing clerk at a marriage bureau
    tags: [sex]
  - text: Raker at the town tip
    tags: [planet]
  - text: Cloakroom hand at a snobs’ club
    tags: [status]
  - Straightener of returned coat hangers
  - Lifeguard at a paddling pool
  - Stuffer of draught excluders
  - Counter of the matches into boxes
  - Relief lollipop person
  - Trolley retriever, canal section
  - Fitter of feet to ironing boards
  - Seller of encyclopaedias, A to K
  - Bingo caller with a quiet voice
  - Sorter of broken biscuits
  - Deliverer of leaflets about leaflets
  - Keeper of the key to the stationery
  - Piano tuner’s driver
  - Folder of road maps, at the factory
  - Attendant at a disused weighbridge
  - Pourer of tea at a blood bank
  - Dinner supervisor, second sitting
  - Sweeper-up at a barber’s college
  - Model for a surgical stocking firm
  - Taster of envelope gum
  - Picker-out of the black crisps
  - Reader of meters in hard places
  - Namer of shades of beige
  - Installer of speed bumps
  - Window cleaner, ground floors
  - Ticket tearer at a model village
  - Replacer of bulbs in exit signs
  - Hospital porter, mostly lost
  - Pretend patient for student doctors
  - Baker’s early riser
  - Sewer-on of spare buttons
  - Minute-taker for a feuding committee
  - Waterer of office plants, some real
  - Inflater of a bouncy castle
  - Ladder holder to a signwriter
  - Chalker of prices at a fish stall
  - Checker of lift inspection certificates
  - Chambermaid at a hotel for salesmen
  - Door-to-door seller of doorbells
  - Mystery shopper, widely recognised
  - Store detective, too soft-hearted
  - Shelver in a library of manuals
  - Filler of the jam into doughnuts
  - Rewinder of returned tapes
  - Fairground hand, the slow ride
  - Toll collector on a needless bridge
  - Organist at a skating rink
  - Ice-cream seller, winter round
  - Engraver of runners-up
  - Cutter of keys that nearly work
  - Steamer of hats
  - Measurer of inside legs
  - Switchboard operator for two phones
  - Announcer of delays
  - Driver of the replacement bus
  - Cleaner of telephone earpieces
  - Sandwich cutter, diagonals
  - Packer of the screw that is missing
  - Translator of toaster instructions
  - Indexer of other people’s memoirs
  - Locker attendant at the slipper baths
  - Salter of the town’s one hill
  - Unblocker of a hotel’s fountains
  - Greeter at a tile warehouse
  - Back half of a promotional sausage
  - Understudy in a long-running flop
  - Page turner for a bad-tempered pianist
  - Children’s conjuror, on a warning
  - Life model, from the neck up
  - Caller-out of raffle numbers
  - Dresser of a hardware shop’s window
  - Duster of show homes
  - Estimator of damp
  - Surveyor’s other end of the tape
  - Digger of holes for the gas board
  - Filler-in of the gas board’s holes
  - Untangler at a wool shop
  - Night baker of communion wafers
  - Verger of a church on a roundabout
  - Home help to a fitter person
  - Wheeler of the hospital library
  - Fitter of other people’s hearing aids
  - Maker of false teeth, back ones
  - Chiropodist’s sweeper
  - Optician’s changer of the letters
  - Careers adviser, looking for a way out
  - Truant officer, often absent
  - Invigilator of resits
  - Marker of a correspondence course
  - Swimming teacher, from the side
  - Groundskeeper of a plastic pitch
  - Referee of under-nines
  - Finder of balls at a crazy golf course
  - Deckchair stacker, inland
  - Warden of a caravan site, off season
  - Postcard photographer, bypasses
  - Rep for a range of gravy boats
  - Telephone seller of conservatories
  - Stopper of shoppers, with a clipboard
  - Opener of a suggestion box
  - Organiser of leaving collections
  - Temp, in the nineteenth year
  - Trainee, under a much younger person
  - Acting head of a department of one
  - Stock-taker at a sand merchant’s
  - Forklift driver, pillows
  - Stacker of chairs after meetings
  - Hole puncher at a belt works
  - Bristle setter, toothbrushes
  - Sniffer of armpits for a soap firm
  - Sitter on prototype chairs
  - Slammer of test doors
  - Dropper of parcels, for research
  - Painter of the eyes on dolls
  - Stringer of tea bags
  - Knotter of balloons
  - Assembler of Christmas crackers
  - Grader of peas
  - Onion hand at a pickle works
  - Mushroom picker in a railway tunnel
  - Scarer of children off a building site
  - Watcher of a hole, nights
  - Monitor of eleven screens of corridor
  - Person who comes about the smell
  - Launderette supervisor and confessor
  - Invisible mender, unrecognised
  - Ironer for a family of nine
  - Sitter-in for expected deliveries
  - Professional queuer, with own stool
  - Minicab controller with no cabs
  - Washer of buses, top decks
  - Waver of the flag at roadworks
  - Ferry hand on a four-minute crossing
  - Buffet steward, standing only
  - Left-luggage attendant, much confided in
  - Carrier of a harpist’s harp
  - Writer of the backs of cereal boxes
  - Compiler of easy crosswords
  - Finder of spelling mistakes in cakes
  - text: Lighthouse keeper, since automation
    tags: [machine]
  - Full-time carer for an ungrateful uncle
  - Retired early, at the firm’s request
  - On strike, the last one still out
  - Suspended, pending a lost inquiry
  - Waiting to hear back, since April
  - Student, of a subject now withdrawn
  - Self-employed, and thinking of leaving
  - Inventor, living with a sister
  - Sacked, but nobody has liked to say
  - text: Resting, after one advert for soup
    tags: [media]
  - Minding a friend’s shop, six years now
  - On a scheme, learning to apply for schemes
  - Volunteer, hoping to be noticed
  - text: Sexer of day-old chicks
    tags: [animal]
  - text: Walker of a judge’s dachshunds
    tags: [animal]
  - text: Rat catcher who lets them off
    tags: [animal]
  - text: Counter of maggots at a tackle shop
    tags: [animal]
  - text: Mucker-out at a donkey sanctuary
    tags: [animal]
  - text: Logger of saucer sightings, weekends
    tags: [aliens]
  - text: Sweeper of a landing pad, never used
    tags: [aliens]
  - text: Teacher of small talk to aliens
    tags: [aliens]
  - text: Mower of the cemetery’s cheap end
    tags: [death]
  - text: Carver of the second date on headstones
    tags: [death]
  - text: Clearer of dead people’s sheds
    tags: [death]
  - text: Presser of the crematorium’s button
    tags: [death]
  - text: Pusher of the cotton wool into pill jars
    tags: [drugs]
  - text: Lookout for a dealer with no customers
    tags: [drugs]
  - text: Paid swallower of untried tablets
    tags: [drugs]
  - text: Collector of glasses at a sad pub
    tags: [drugs]
  - text: Polisher of the lottery balls
    tags: [fate]
  - text: Actuary’s breaker of bad news
    tags: [fate]
  - text: Receptionist to a fortune teller
    tags: [fate]
  - text: Blacker-out of words for the censor
    tags: [government]
  - text: Crowd member at official welcomes
    tags: [government]
  - text: Census taker, sheds and outbuildings
    tags: [government]
  - text: Informer, part-time, on own street
    tags: [government]
  - text: Number four in identity parades
    tags: [identity]
  - text: Lookalike of a forgotten mayor
    tags: [identity]
  - text: Witness to changes of name
    tags: [identity]
  - text: Refunder for a vending machine
    tags: [machine]
  - text: Person inside the automatic car wash
    tags: [machine]
  - text: Feeder of cards to a payroll computer
    tags: [machine]
  - text: Packer of seeds for the Mars colonies
    tags: [mars]
  - text: Sorter of post returned from Mars
    tags: [mars]
  - text: Retoucher of Mars brochures
    tags: [mars]
  - text: Laugher in a studio audience
    tags: [media]
  - text: Writer of a newspaper’s corrections
    tags: [media]
  - text: Agony aunt for a plumbing journal
    tags: [media]
  - text: Interpreter at the ferry terminal
    tags: [migration]
  - text: Chalker of suitcases at the border
    tags: [migration]
  - text: Night cook at a hostel for new arrivals
    tags: [migration]
  - text: Debt collector, easily put off
    tags: [money]
  - text: Unfolder of banknotes
    tags: [money]
  - text: Raker of coins from a wishing well
    tags: [money]
  - text: Measurer of how near the sea is
    tags: [planet]
  - text: Sprayer of the council’s grass, green
    tags: [planet]
  - text: Telepath’s message taker
    tags: [psychic]
  - text: Shuffler of cards at a psychic lab
    tags: [psychic]
  - text: Toucher-up of the horizon
    tags: [reality]
  - text: Checker that streets are still there
    tags: [reality]
  - text: Holiday cover for a robot
    tags: [robots]
  - text: Teacher of fidgeting to androids
    tags: [robots]
  - text: Wrapper of rude magazines in brown paper
    tags: [sex]
  - text: Co-respondent in divorces, by the hour
    tags: [sex]
  - text: Breaker-in of a rich man’s shoes
    tags: [status]
  - text: Tracer of ancestors, better ones extra
    tags: [status]
  - text: Stamper of best-before dates
    tags: [time]
  - text: Burier of time capsules
    tags: [time]
  - text: Painter of kerbs at a barracks
    tags: [war]
  - text: Tester of the air-raid siren, Mondays
    tags: [war]

empire/skill:
  - reversing a van
  - apologising
  - looking busy
  - mending fuses
  - small talk
  - lifting furniture
  - reading upside down
  - queuing
  - soup
  - finding things
  - climbing in windows
  - calming children
  - sewing
  - mental arithmetic
  - running for buses
  - listening at doors
  - complaining
  - plumbing
  - touch-typing
  - remembering faces
  - keeping a straight face
  - wrapping parcels
  - first aid
  - reading maps
  - whistling loudly
  - cutting hair
  - darts
  - staying awake
  - flattery
  - opening jars
  - tidying up
  - card tricks
  - swimming
  - cycling
  - making excuses
  - giving directions
  - shoving
  - telephone manner
  - taking things apart
  - sitting with people
  - going unnoticed
  - knots
  - ballroom dancing
  - carpentry
  - spotting a fib
  - getting stains out
  - sketching
  - catching things
  - reading small print
  - leaving early
  - parallel parking
  - bleeding radiators
  - folding sheets
  - changing tyres
  - making tea
  - packing a boot
  - guessing weights
  - forging sick notes
  - stalling
  - fainting on cue
  - crying at will
  - sulking
  - nagging
  - gossip
  - keeping secrets
  - changing the subject
  - breaking bad news
  - taking the blame
  - passing the buck
  - looking harmless
  - looking official
  - looking ill
  - playing dumb
  - asking nicely
  - begging
  - saying no
  - interrupting
  - nodding along
  - pep talks
  - making speeches
  - telling long stories
  - bedtime stories
  - terrible puns
  - doing voices
  - ventriloquism
  - lip-reading
  - sign language
  - school French
  - shorthand
  - spelling
  - neat handwriting
  - reading bad handwriting
  - steaming open letters
  - writing stiff letters
  - filing
  - taking minutes
  - chairing meetings
  - drawing up rotas
  - alphabetising
  - proofreading
  - crosswords
  - anagrams
  - quiz questions
  - capital cities
  - remembering birthdays
  - remembering numbers
  - bus timetables
  - short cuts
  - finding the toilets
  - finding a seat
  - getting served
  - jumping queues
  - hailing taxis
  - hitching lifts
  - dodging fares
  - gatecrashing
  - getting past reception
  - returning goods
  - sending food back
  - borrowing things
  - losing things
  - hiding presents
  - hiding in cupboards
  - tiptoeing
  - squeezing through gaps
  - crawling under things
  - climbing ladders
  - climbing trees
  - vaulting turnstiles
  - balancing
  - falling safely
  - ducking
  - long walks
  - standing still
  - holding your breath
  - treading water
  - rowing
  - roller skating
  - ice skating
  - riding a moped
  - driving a forklift
  - bump starts
  - siphoning
  - mending punctures
  - steering trolleys
  - carrying trays
  - carrying people
  - piggybacks
  - arm wrestling
  - tug of war
  - kicking doors
  - blocking doorways
  - tripping people up
  - breaking up fights
  - taking a punch
  - headlocks
  - throwing keys
  - skimming stones
  - catapults
  - table tennis
  - snooker
  - dominoes
  - draughts
  - bingo
  - cheating at cards
  - charades
  - juggling
  - coin tricks
  - balloon modelling
  - shadow puppets
  - paper folding
  - face painting
  - fancy dress
  - doing make-up
  - plaiting
  - shaving other people
  - tying ties
  - ironing
  - darning
  - knitting
  - taking up hems
  - freeing stuck zips
  - polishing shoes
  - threading needles
  - untangling
  - dyeing things
  - upholstery
  - wallpapering
  - plastering
  - bricklaying
  - mixing cement
  - putting up shelves
  - flat-pack furniture
  - hanging doors
  - glazing
  - soldering
  - welding
  - rewiring
  - lighting boilers
  - finding the stopcock
  - unblocking sinks
  - clearing gutters
  - lifting floorboards
  - picking padlocks
  - oiling hinges
  - sharpening knives
  - gluing
  - bodging
  - knocking down walls
  - digging
  - weeding
  - pruning
  - reviving houseplants
  - growing marrows
  - naming weeds
  - picking mushrooms
  - lighting fires
  - putting out fires
  - pitching tents
  - chopping wood
  - whittling
  - smelling gas
  - smelling rain
  - seeing in the dark
  - hearing through walls
  - knowing footsteps
  - noticing haircuts
  - spotting the exit
  - spotting bargains
  - spotting plain clothes
  - judging character
  - guessing ages
  - placing accents
  - reading a room
  - following people
  - shaking off a tail
  - keeping watch
  - peering through nets
  - going through bins
  - searching pockets
  - memorising car numbers
  - describing people
  - retracing steps
  - jigsaws
  - counting crowds
  - pacing out distances
  - long division
  - school chemistry
  - naming the stars
  - local history
  - scripture
  - saying grace
  - hymns
  - harmonising
  - yodelling
  - lullabies
  - playing the spoons
  - the recorder
  - piano by ear
  - the accordion
  - bell-ringing
  - naming that tune
  - keeping the beat
  - tap dancing
  - starting a conga
  - leading a singsong
  - shouting
  - screaming
  - whispering
  - hushing people
  - staring people out
  - withering looks
  - swearing
  - heckling
  - telling people off
  - sounding sure
  - splitting hairs
  - quoting the rules
  - finding loopholes
  - having the last word
  - making peace
  - making introductions
  - making people welcome
  - cheering people up
  - hugging
  - holding hands
  - listening
  - keeping quiet
  - drawing people out
  - remembering names
  - charming grandmothers
  - talking to teenagers
  - winding babies
  - changing nappies
  - confiscating things
  - counting heads
  - herding people
  - party games
  - choosing presents
  - thank-you letters
  - visiting the sick
  - taking temperatures
  - removing splinters
  - bandaging
  - curing hiccups
  - rubbing backs
  - lifting patients
  - pushing wheelchairs
  - making beds
  - looking at rashes
  - staying calm
  - panicking usefully
  - raising the alarm
  - expecting the worst
  - hoping
  - waiting
  - sleeping anywhere
  - waking early
  - going without lunch
  - eating anything
  - eating quickly
  - bearing the cold
  - ignoring pain
  - ignoring smells
  - ignoring people
  - losing gracefully
  - giving up in time
  - following instructions
  - copying
  - improvising
  - delegating
  - volunteering others
  - taking credit
  - skiving
  - job interviews
  - resigning
  - cold calling
  - taking messages
  - getting put through
  - selling raffle tickets
  - getting signatures
  - picketing
  - making placards
  - signwriting
  - taking snapshots
  - developing film
  - drawing floor plans
  - matching colours
  - arranging flowers
  - laying tables
  - carving a roast
  - peeling potatoes
  - chopping onions
  - omelettes
  - pastry
  - dumplings
  - flatbreads
  - perfect rice
  - pickling
  - jam
  - icing cakes
  - packed lunches
  - using up leftovers
  - feeding forty
  - tasting what is off
  - opening tins
  - washing up
  - scrubbing steps
  - defrosting
  - cleaning ovens
  - dusting high places
  - airing rooms
  - throwing things out
  - hoarding
  - packing in a hurry
  - moving house
  - measuring by eye
  - getting sofas upstairs
  - folding pushchairs
  - putting up deckchairs
  - handling umbrellas
  - catching drips
  - mending spectacles
  - mending toys
  - changing bulbs
  - finding the tape’s end
  - having string
  - carrying everything
  - walking in heels
  - walking on ice
  - crossing busy roads
  - directing traffic
  - pushing cars
  - reading meters
  - Morse code
  - semaphore
  - secret languages
  - passing notes
  - dropping hints
  - miming
  - bluffing
  - exaggerating
  - starting rumours
  - acting surprised
  - causing a scene
  - spilling things
  - sneezing to order
  - wriggling free
  - running downstairs
  - running away
  - playing for sympathy
  - calling in favours
  - knowing a cousin
  - knowing the caretaker
  - knowing whose turn it is
  - sharing things fairly
  - keeping score
  - keeping promises
  - bearing grudges
  - forgiving
  - owning up
  - asking stupid questions
  - explaining slowly
  - skim-reading
  - looking things up
  - interpreting dreams
  - daydreaming
  - touching your toes
  - deep breathing
  - reaching top shelves
  - using either hand
  - steady hands
  - a firm handshake
  - waving people off
  - sharpening pencils
  - blowing up airbeds
  - making dens
  - flying kites
  - sandcastles
  - pulling faces
  - wiggling your ears
  - sliding down banisters
  - fishing things out
  - prising off lids
  - tearing neatly
  - covering your tracks
  - putting things back
  - text: calming dogs
    tags: [animal]
  - text: catching spiders
    tags: [animal]
  - text: bird calls
    tags: [animal]
  - text: giving cats pills
    tags: [animal, drugs]
  - text: milking
    tags: [animal]
  - text: keeping bees
    tags: [animal]
  - text: angling
    tags: [animal]
  - text: setting mousetraps
    tags: [animal]
  - text: shooing geese
    tags: [animal]
  - text: swatting flies
    tags: [animal]
  - text: spotting saucers
    tags: [aliens]
  - text: greeting aliens
    tags: [aliens]
  - text: condolences
    tags: [death]
  - text: carrying coffins
    tags: [death]
  - text: writing epitaphs
    tags: [death]
  - text: playing dead
    tags: [death]
  - text: identifying pills
    tags: [drugs]
  - text: rolling cigarettes
    tags: [drugs]
  - text: acting sober
    tags: [drugs]
  - text: home brewing
    tags: [drugs]
  - text: hangover cures
    tags: [drugs]
  - text: reading tea leaves
    tags: [fate]
  - text: winning raffles
    tags: [fate]
  - text: casting horoscopes
    tags: [fate]
  - text: filling in forms
    tags: [government]
  - text: claiming benefits
    tags: [government, money]
  - text: talking to the police
    tags: [government]
  - text: canvassing
    tags: [government]
  - text: giving false names
    tags: [identity]
  - text: copying signatures
    tags: [identity]
  - text: passing for a sibling
    tags: [identity]
  - text: thumping machines
    tags: [machine]
  - text: unjamming copiers
    tags: [machine]
  - text: small engines
    tags: [machine]
  - text: coaxing computers
    tags: [machine]
  - text: Martian geography
    tags: [mars]
  - text: patching Mars domes
    tags: [mars]
  - text: tuning radios
    tags: [media]
  - text: soap opera plots
    tags: [media]
  - text: getting in the paper
    tags: [media]
  - text: clearing customs
    tags: [migration]
  - text: interpreting for Mum
    tags: [migration]
  - text: fitting in abroad
    tags: [migration]
  - text: haggling
    tags: [money]
  - text: splitting the bill
    tags: [money]
  - text: dodging the rent
    tags: [money]
  - text: fiddling expenses
    tags: [money]
  - text: bookkeeping
    tags: [money]
  - text: sandbagging
    tags: [planet]
  - text: saving water
    tags: [planet]
  - text: sorting rubbish
    tags: [planet]
  - text: hunches
    tags: [psychic]
  - text: dowsing
    tags: [psychic]
  - text: thinking of nothing
    tags: [psychic]
  - text: noticing what has moved
    tags: [reality]
  - text: telling if it is a dream
    tags: [reality]
  - text: spotting androids
    tags: [robots]
  - text: resetting robots
    tags: [robots]
  - text: flirting
    tags: [sex]
  - text: matchmaking
    tags: [sex]
  - text: love letters
    tags: [sex]
  - text: letting suitors down
    tags: [sex]
  - text: name-dropping
    tags: [status]
  - text: sounding posh
    tags: [status]
  - text: grovelling
    tags: [status]
  - text: using the right fork
    tags: [status]
  - text: guessing the time
    tags: [time]
  - text: being punctual
    tags: [time]
  - text: mending clocks
    tags: [time]
  - text: marching
    tags: [war]
  - text: taking cover
    tags: [war]
  - text: camouflage
    tags: [war]
  - text: making rations last
    tags: [war]

empire/tie:
  - You report on ${other_prophet} every Friday, and leave out the bad parts.
  - You and ${other_prophet} share a wall, and know each other’s coughs.
  - You taught ${other_prophet} to drive, and still flinch.
  - ${other_prophet} has your spare key and has started bringing their own towel.
  - You once carried ${other_prophet} down six floors. Neither of you mentions it.
  - You found ${other_prophet} their worst flat, and were thanked.
  - ${other_prophet} visited you on the ward every day. You recall no ward.
  - You and ${other_prophet} are the last two members of a choir.
  - You broke ${other_prophet}’s good teapot and let a child take the blame.
  - ${other_prophet} rings you at four in the morning, and you are always up.
  - You were stuck on a roof with ${other_prophet}, and said too much.
  - Your mother prefers ${other_prophet}.
  - You copied from ${other_prophet} all through school, and you both failed.
  - You once saw ${other_prophet} through a window, sitting switched off.
  - ${other_prophet} thinks you saved their life. You were reaching for your hat.
  - You get ${other_prophet}’s post, and have come to worry about them.
  - ${other_prophet} would not sign a statement about you, and lost a flat.
  - You talked ${other_prophet} out of leaving town, for your own sake.
  - You slept on ${other_prophet}’s sofa for one night, which lasted a year.
  - You promised to tell ${other_prophet} if they ever started acting oddly.
  - You and ${other_prophet} have the same first memory, from the same angle.
  - You wrote ${other_prophet} a glowing reference and would like it to come true.
  - You agreed a password with ${other_prophet}, who got it wrong on Monday.
  - ${other_prophet} leaves soup at your door and denies it.
  - You are ${other_prophet}’s emergency contact. You found out in an emergency.
  - You found your name in ${other_prophet}’s diary, years before you met.
  - ${other_prophet} saw you cry in a carpet shop and bought you a bun.
  - You and ${other_prophet} were barred from a shop on the same day, for the same trolley.
  - You keep notes on ${other_prophet}, who corrects the spelling.
  - ${other_prophet} believes everything you say, so you have had to be careful.
  - text: You once courted ${other_prophet}, and still do their hems.
    tags: [sex]
  - text: You owe ${other_prophet} a sum that you each remember differently.
    tags: [money]
  - text: A cat lives with both you and ${other_prophet}, under two names.
    tags: [animal]
  - text: You and ${other_prophet} were the only mourners at the wrong funeral.
    tags: [death]
  - text: You and ${other_prophet} split one prescription, by colour.
    tags: [drugs]
  - text: You peeled potatoes beside ${other_prophet} for a whole war.
    tags: [war]
  - text: You came over on the same boat as ${other_prophet}, sharing a bucket.
    tags: [migration]
  - text: You sometimes get ${other_prophet}’s dreams, with the ends missing.
    tags: [psychic]
  - text: A ministry once asked you to watch ${other_prophet}. You still do, fondly.
    tags: [government]
  - text: A palmist told you to stick close to ${other_prophet}, and would not say why.
    tags: [fate]
  - You gave ${other_prophet}’s name to a man in a car. Nothing has happened yet.
  - ${other_prophet} saw it too, that night, and now says it was a streetlamp.
  - You hold an envelope for ${other_prophet}, to open if they seem happy.
  - You sit with ${other_prophet} on the bad evenings, and neither of you talks.
  - ${other_prophet} has the flat you were promised, and it is ruining them.
  - You check ${other_prophet}’s flat for microphones, and put one back.
  - ${other_prophet} is the only one who remembers your brother.
  - You let ${other_prophet} believe the unsigned parcels are from family.
  - ${other_prophet} cuts your hair, and you have never found a way to stop it.
  - You have had ${other_prophet}’s ladder so long that you have lent it back twice.
  - You and ${other_prophet} were left at the same motorway services, by different families.
  - ${other_prophet} does your voice at parties. You have been told it is very good.
  - You pulled ${other_prophet} out of a canal, and have felt responsible for the results.
  - You and ${other_prophet} share an allotment, divided by a string that moves at night.
  - ${other_prophet} was your babysitter, and still cuts up your toast.
  - You were ${other_prophet}’s boss for nine days, and it comes up.
  - ${other_prophet} got the job because you gave them the wrong time for yours.
  - You water ${other_prophet}’s plants, and have replaced them all twice.
  - You and ${other_prophet} nod every morning. It is far too late to ask what for.
  - ${other_prophet} has been calling you by the wrong name for years, so warmly.
  - You told ${other_prophet} that you could swim, and a holiday has been booked.
  - ${other_prophet} knitted you something, and asks after it.
  - You and ${other_prophet} own one good coat between you, and keep a diary for it.
  - You have read ${other_prophet}’s novel. You are the wardrobe.
  - ${other_prophet} stood up for you at a meeting, and made it much worse.
  - You were sick in ${other_prophet}’s hat on a coach. They wore it home, to spare you.
  - ${other_prophet} keeps a chair for you that nobody else may sit in. It is a terrible chair.
  - You and ${other_prophet} were both the back half of a costume. Nobody came as the front.
  - You can see ${other_prophet}’s kitchen from yours, and eat when they do, for company.
  - ${other_prophet} taught you to read, at thirty, and has told no one.
  - You ran over ${other_prophet}’s foot, and that is how you became friends.
  - ${other_prophet} has a photograph of you asleep at work, and has never asked for anything.
  - You and ${other_prophet} have been passing the same box of dates back and forth for years.
  - You are teaching ${other_prophet} the guitar, and are one lesson ahead.
  - ${other_prophet} came to your party. Nobody else did, and they stayed until two.
  - You did not go to ${other_prophet}’s party, and watched it from the bus shelter.
  - You and ${other_prophet} have not spoken since the quiz, except through a child.
  - ${other_prophet} always walks you home, then has to be walked home.
  - You have one of ${other_prophet}’s kidneys, and they watch what you eat.
  - You gave ${other_prophet} your blood, and feel it is being wasted.
  - ${other_prophet} is your cousin, by a route that takes a napkin to explain.
  - You and ${other_prophet} had the same imaginary friend, who preferred them.
  - You bullied ${other_prophet} at school. They remember you as their only friend.
  - ${other_prophet} locked you in a stationery cupboard once. You needed the rest.
  - You and ${other_prophet} started a business. The nine thousand coat hangers are at yours.
  - ${other_prophet} finishes your sentences, and you have been going along with the endings.
  - You know what ${other_prophet} keeps in the locked room, and have helped to dust it.
  - ${other_prophet} signed for a parcel of yours in June, and has been different since.
  - You write ${other_prophet}’s letters home, and have given them a promotion.
  - ${other_prophet} pretends to be your manager when you need a thing taken back to a shop.
  - You and ${other_prophet} were trapped in a revolving door, in separate compartments.
  - You found ${other_prophet}’s list of friends. You are in pencil.
  - ${other_prophet} named a child after you, and the child is awful.
  - You are godparent to ${other_prophet}’s rubber plant, and there was a service.
  - ${other_prophet} moved your piano, and has not stood straight since.
  - You told ${other_prophet} to be honest with people, and have seen what it cost them.
  - ${other_prophet} saves you a seat on the bus, so you cannot change jobs.
  - You and ${other_prophet} go to the same evening class. The teacher stopped coming in autumn.
  - You wear ${other_prophet}’s old glasses, and have adjusted.
  - text: ${other_prophet} heard what you said when the anaesthetic wore off, and has been gentler.
    tags: [drugs]
  - You once hid from ${other_prophet} behind a freezer, and they waited.
  - ${other_prophet} thinks your soup is home-made. You bury the tins.
  - You and ${other_prophet} swore an oath at eleven. Only one of you recalls the terms.
  - You sold ${other_prophet} a car, and have been giving them lifts ever since.
  - ${other_prophet} has seen you without your teeth, and took it well.
  - You leave your landing light on so that ${other_prophet} can find their keyhole.
  - ${other_prophet} bangs goodnight on the pipe at ten. Last night it came at six.
  - You and ${other_prophet} are banned from sitting together at the library.
  - You entered ${other_prophet} for a talent contest, as a joke. They have been practising.
  - ${other_prophet} won a prize with your marrow.
  - You have ${other_prophet}’s old telephone number, and take messages from their aunt.
  - ${other_prophet} lives in the house you grew up in, and has ruined the hall.
  - You and ${other_prophet} each think that the other is the one who needs looking after.
  - You were meant to meet ${other_prophet} at a station nine years ago. They say it is fine.
  - ${other_prophet} carries a spare cardigan in your size.
  - You talked to ${other_prophet} for an hour on a wrong number, and now do it on purpose.
  - ${other_prophet} once described you to a friend as “reliable”, and you have lived on it.
  - You and ${other_prophet} share a locker, and communicate by sandwich.
  - You do ${other_prophet}’s ironing, and they do your telephone calls.
  - ${other_prophet} holds your hand at the dentist’s, and is the one who faints.
  - You dropped ${other_prophet} in a trust exercise.
  - ${other_prophet} picked you last for every team, and still hesitates at doors.
  - You and ${other_prophet} buried a tin as children. Somebody has been adding to it.
  - You and ${other_prophet} keep returning one dish, since neither will send it empty.
  - ${other_prophet} knows your real age, and sends the card in a plain envelope.
  - You started the rumour that ${other_prophet} is interesting.
  - ${other_prophet} went to the tribunal with you, and brought a picnic.
  - text: You and ${other_prophet} were on the same jury, and have doubts at the same time of night.
    tags: [government]
  - You set fire to ${other_prophet}’s shed, and were praised for raising the alarm.
  - ${other_prophet} believes that you are a qualified electrician. It has held so far.
  - You are the only one who can tell when ${other_prophet} is shouting.
  - ${other_prophet} copies your clothes, a week later, and looks better.
  - You and ${other_prophet} hate the same person, and have little else.
  - You let ${other_prophet} win at draughts once, and now they give you tips.
  - ${other_prophet} found you sleepwalking at the bus depot, and paid your fare.
  - text: You have promised ${other_prophet} your room if anything happens, and they have measured up.
    tags: [death]
  - ${other_prophet} eats lunch with your father on Thursdays. You are not asked.
  - You and ${other_prophet} were swapped for a term, on an exchange between two local schools.
  - You keep ${other_prophet}’s birthday for them, as they cannot be trusted with it.
  - ${other_prophet} put you up a shelf. You keep nothing on it, and say it is for best.
  - You once followed ${other_prophet} for a whole day, to see how it was done.
  - ${other_prophet} has your handwriting, having learned it to help you out.
  - You and ${other_prophet} are the whole of the tenants’ association, and it is split.
  - You lent ${other_prophet} a book with a letter in it. They have not got that far.
  - ${other_prophet} told you the truth about your singing, and you are nearly grateful.
  - You sat on ${other_prophet}’s glasses on the day of their exam.
  - ${other_prophet} rehearses difficult conversations on you, and does not always say so.
  - You and ${other_prophet} have a signal for “rescue me”. It is also how they scratch.
  - You gave ${other_prophet} a runner bean to grow, as a child. It now fills their stairwell.
  - ${other_prophet} is writing down everything you say, for a calendar.
  - You were ${other_prophet}’s first customer, and are still most of them.
  - ${other_prophet} trained you at work, wrongly, on purpose, and has since confessed.
  - You replaced ${other_prophet} at the depot, and still get called the new one.
  - You and ${other_prophet} were sacked in the same sentence.
  - ${other_prophet} clocks you in every morning. You have not been since May.
  - You crossed a picket line with ${other_prophet} on it. They said good morning.
  - ${other_prophet} wrote your resignation letter, and you only asked for a pen.
  - You and ${other_prophet} share a desk on different shifts, and a crossword.
  - You have been eating ${other_prophet}’s yoghurts. The notes are becoming beautiful.
  - ${other_prophet} organised your leaving do, before you had thought of leaving.
  - You took the blame for ${other_prophet}’s flood, and are known for it locally.
  - ${other_prophet} has a bucket under your bath, and brings the water back up.
  - You and ${other_prophet} have a bin in common, and a treaty.
  - You know ${other_prophet} only by their footsteps, and today they have a limp.
  - text: ${other_prophet} feeds your meter when you are out, and you praise the meter.
    tags: [money]
  - You painted ${other_prophet}’s door by mistake, and they cried at the kindness.
  - ${other_prophet}’s extension lead powers your whole flat.
  - You and ${other_prophet} both claim the same parking space. Neither has a car.
  - You complained about ${other_prophet}’s noise, and now miss it.
  - ${other_prophet} was in your wardrobe when you viewed the flat, mending it, they said.
  - You and ${other_prophet} got each other’s washing once, and have kept some.
  - You hear ${other_prophet} practise being cheerful through the bathroom vent.
  - ${other_prophet} has cut a hatch between your kitchens, in case of falls.
  - You were born in the next bed to ${other_prophet}, and have been compared ever since.
  - ${other_prophet} is your half-sibling. You know, and are waiting for a good moment.
  - You and ${other_prophet} were raised by the same aunt, on alternate weeks.
  - ${other_prophet} got your place at the grammar school, through a smudge.
  - You were ${other_prophet}’s pen friend, and lied about the swimming pool.
  - ${other_prophet} still has your recorder, and you still have their shoe.
  - You and ${other_prophet} ran away from home together, as far as the garden centre.
  - You told ${other_prophet} there was no Father Christmas. They were twenty-six.
  - ${other_prophet} was the shepherd who hit you in the nativity play.
  - You and ${other_prophet} are the only ones who turn up to the reunions.
  - You have ${other_prophet}’s school prize. It was read out wrong, and you went up.
  - ${other_prophet} pushed your pram into a pond, and has been making it up to you.
  - You visit ${other_prophet}’s grandmother, who thinks that you are the nice one.
  - ${other_prophet} gave your family a lift once, and is in all the photographs.
  - You and ${other_prophet} went on holiday together, and agreed on what to tell people.
  - You read the map on the day that ${other_prophet} does not talk about.
  - ${other_prophet} sends you postcards from the other end of town.
  - You and ${other_prophet} have a caravan on alternate weekends, and leave each other hints.
  - You held ${other_prophet}’s place in a queue, and they were gone for two years.
  - ${other_prophet} fell asleep on your shoulder on a train, and you went on to the coast.
  - You and ${other_prophet} own a tandem, and are not speaking.
  - You waved ${other_prophet} off for good, and met them next day in the butcher’s.
  - ${other_prophet} has packed a bag for you, in case you both have to go suddenly.
  - You have ${other_prophet}’s escape plan by heart. You are the diversion.
  - ${other_prophet} checks under your bed for you, and lately takes longer about it.
  - You and ${other_prophet} have the same person following you, and keep together to help.
  - You found a drawing of your kitchen in ${other_prophet}’s coat, with measurements.
  - ${other_prophet} told you to act normally, in March, and has not said when to stop.
  - You burned a box for ${other_prophet} without looking. Well, without looking much.
  - ${other_prophet} asks you the same three questions each morning, and ticks something.
  - You and ${other_prophet} got the same anonymous letter. Yours was the carbon.
  - You sent ${other_prophet} an anonymous warning, and they brought it to you for advice.
  - ${other_prophet} swears that you rang last night and told them not to trust you.
  - You are ${other_prophet}’s alibi for an evening when you badly need one yourself.
  - ${other_prophet} stops talking when you come in, and so does their radio.
  - You and ${other_prophet} have the same scar, and different stories.
  - You saw ${other_prophet} wave to an empty window, and the curtain wave back.
  - ${other_prophet} knows which floorboard it is under.
  - You have a key that ${other_prophet} gave you “for afterwards”.
  - ${other_prophet} turns up in the back of your holiday snaps, always eating.
  - You and ${other_prophet} agreed never to mention the lay-by, and mention little else.
  - You test ${other_prophet} with small false facts. They have confirmed every one.
  - ${other_prophet} once asked you, very quietly, whether you could hear it too. You lied.
  - You and ${other_prophet} meet on a bench and swap briefcases. It is only sandwiches.
  - You taped ${other_prophet} to prove a point, and there is only you on the tape.
  - ${other_prophet} twitches your curtains while you are away, and when you are in.
  - You taught ${other_prophet} to ride a bicycle, and have not yet told them you let go.
  - ${other_prophet} sat outside your door for a week, reading out the football.
  - You got ${other_prophet} out of bed every day for one bad winter, with a saucepan.
  - You and ${other_prophet} go to the supermarket together, since neither can face it.
  - You tell ${other_prophet} that they look well, daily, as agreed.
  - ${other_prophet} noticed when you stopped coming, and was the only one.
  - text: You bring ${other_prophet} their shopping, and take off the price labels.
    tags: [money]
  - ${other_prophet} opens your frightening letters for you, and does the voices.
  - You and ${other_prophet} spend Christmas together, each as a favour to the other.
  - You pretend to need ${other_prophet}’s help with jars.
  - ${other_prophet} pretends to be passing. You live at the end of a cul-de-sac.
  - You once told ${other_prophet} that it would be all right, and they are holding you to it.
  - ${other_prophet} forgave you in public, and you have yet to learn what for.
  - You owe ${other_prophet} an apology, and have got it down to eleven pages.
  - ${other_prophet} laughs at your jokes a moment before the end, out of loyalty.
  - You would go through fire for ${other_prophet}, but cannot stand the way they eat.
  - ${other_prophet} thinks of you as a best friend. You had them down as the window cleaner.
  - You are jealous of ${other_prophet}’s bad luck, which gets so much attention.
  - ${other_prophet} is proud of you, and you cannot make them stop.
  - You have been trying to end your friendship with ${other_prophet}, who keeps bringing cake.
  - You and ${other_prophet} are rivals for the last bun at the baker’s, and rise ever earlier.
  - ${other_prophet} beat you to the last seat on the committee, by your own vote.
  - You and ${other_prophet} write rival newsletters for the same stairwell.
  - You hold the record at the bowling alley, because ${other_prophet} coughed.
  - ${other_prophet} has challenged you to a fight, and you are both still finding a date.
  - You and ${other_prophet} bid against each other for a lamp, and now it visits.
  - You gave ${other_prophet} a recipe with one thing left out. Theirs is better.
  - ${other_prophet} returned your lawnmower mended, which you took as an insult.
  - You and ${other_prophet} were a double act. You still leave the pauses.
  - You play the left hand and ${other_prophet} the right, of one tune.
  - ${other_prophet} is your partner at badminton, and apologises to the other side.
  - You and ${other_prophet} are building a boat, in a room with a small door.
  - You sit for ${other_prophet}, who paints you as a bowl of fruit.
  - ${other_prophet} prompts you in the amateur dramatics, and now in shops.
  - You and ${other_prophet} left the same sect, and sometimes miss the biscuits.
  - You converted ${other_prophet} to a faith that you have since given up.
  - ${other_prophet} prays for you by name, at a volume that carries.
  - You and ${other_prophet} joined a slimming club, and meet afterwards at the chip shop.
  - You hypnotised ${other_prophet} at a party, and are not sure that you finished.
  - ${other_prophet} practises first aid on you, and has begun to look hopeful on stairs.
  - You pierced ${other_prophet}’s ears, at different heights.
  - ${other_prophet} diagnosed you from a magazine, and was right.
  - You and ${other_prophet} had the same operation, and compare twinges.
  - You gave ${other_prophet} measles, and so they missed the trip that changed everyone else.
  - ${other_prophet} pushed your wheelchair for a summer, mostly to places they liked.
  - You and ${other_prophet} see the same counsellor, who gets your childhoods mixed up.
  - You do ${other_prophet}’s eye drops, and are the only one they look up to.
  - ${other_prophet} can get you anything, so long as it is carpet tiles.
  - You are storing forty boxes for ${other_prophet}, and have arranged them as furniture.
  - ${other_prophet} gave you back your own present, and said it took ages to find.
  - You have lost the thing that ${other_prophet} asked you to guard with your life.
  - ${other_prophet} borrowed your shoes for an interview, and they are doing very well.
  - You and ${other_prophet} own half an encyclopaedia each, and ring up for the rest.
  - You found ${other_prophet}’s wallet, and in it a photograph of you.
  - ${other_prophet} has your name down as a referee, a guarantor and a previous address.
  - You witnessed ${other_prophet}’s signature, and did not really look.
  - ${other_prophet} calls you “Captain”, and neither of you knows how to stop.
  - You and ${other_prophet} once carried a sheet of glass across town, and still walk in step.
  - You were the voice on the helpline when ${other_prophet} rang. They have not placed it.
  - ${other_prophet} has served you for years, and does not know you without a counter.
  - You failed ${other_prophet} in their cycling proficiency, and would again.
  - ${other_prophet} caught you shoplifting a sponge, and paid for it.
  - You and ${other_prophet} delivered a baby in a furniture shop. It sends you both cards.
  - You shouted “Jump!” and ${other_prophet} did.
  - ${other_prophet} talked you down off a bus shelter.
  - You and ${other_prophet} were snowed in at a carpet warehouse, and founded a small society.
  - You gave ${other_prophet} directions once, and they ended up living here.
  - ${other_prophet} has never seen you sitting down, and it has become a point of pride.
  - text: You know how ${other_prophet}’s favourite serial ends, and it is a strain.
    tags: [media]
  - ${other_prophet} stands next to you in photographs, on purpose, for contrast.
  - You and ${other_prophet} share an umbrella, by a rota drawn up in a drought.
  - ${other_prophet} translates you for other people, although you speak the same language.
  - You have learned a language to talk to ${other_prophet}, who turns out to be from Leeds.
  - ${other_prophet} keeps a jar of your opinions on slips of paper, and draws one when stuck.
  - You told ${other_prophet} your worst secret. They had dozed off, or say so.
  - ${other_prophet} told you their worst secret, and you have forgotten it.
  - You and ${other_prophet} once laughed so much that you were asked to leave a hospital.
  - You time your bins to meet ${other_prophet}, and have run out of rubbish.
  - ${other_prophet} wakes you for work by throwing gravel. You live on the ground floor.
  - You fixed a raffle so that ${other_prophet} would win something. It was a weekend with you.
  - ${other_prophet} has put you in charge of stopping them, and will not say from what.
  - You are the reason for the sign in ${other_prophet}’s window.
  - ${other_prophet} once drove all night to bring you a plug.
  - You and ${other_prophet} have matching tattoos, from a stencil left on the machine.
  - You mend what ${other_prophet} breaks, before they notice, so they think things last.
  - ${other_prophet} has saved every note you left for the milk.
  - You taught ${other_prophet} to stand up for themselves, and they began with you.
  - text: You and ${other_prophet} take turns to walk a dog that belongs to neither of you.
    tags: [animal]
  - text: You replaced ${other_prophet}’s goldfish, and then the replacement.
    tags: [animal, death]
  - text: ${other_prophet}’s parrot speaks in your voice, and says things you have only thought.
    tags: [animal, psychic]
  - text: You and ${other_prophet} were chased by the same bull, and you were faster.
    tags: [animal]
  - text: ${other_prophet}’s dog likes you better, and you carry ham to keep it so.
    tags: [animal]
  - text: You are minding ${other_prophet}’s tortoise, and cannot tell how it is going.
    tags: [animal]
  - text: ${other_prophet} comes round to remove your spiders, and you suspect it is the same one.
    tags: [animal]
  - text: You and ${other_prophet} freed a lobster, into a reservoir.
    tags: [animal]
  - text: You and ${other_prophet} were taken up in the same saucer. Only they were asked back.
    tags: [aliens]
  - text: ${other_prophet} claims to be from another star, and you help with the forms.
    tags: [aliens]
  - text: You faked the lights that changed ${other_prophet}’s life, with two torches.
    tags: [aliens]
  - text: ${other_prophet} waits up for the saucers with you, and does not believe a word.
    tags: [aliens]
  - text: You told the aliens to try ${other_prophet} instead.
    tags: [aliens]
  - text: ${other_prophet} came back from the cornfield much nicer, and you have not reported it.
    tags: [aliens]
  - text: You and ${other_prophet} have bought adjoining graves, and already differ about the hedge.
    tags: [death]
  - text: ${other_prophet} has written your eulogy, and keeps asking you to live up to it.
    tags: [death]
  - text: You scattered ${other_prophet}’s father in the wrong park.
    tags: [death]
  - text: ${other_prophet} was with your mother at the end, while you parked.
    tags: [death]
  - text: You and ${other_prophet} visit the same grave, and have never asked each other why.
    tags: [death]
  - text: You were told that ${other_prophet} had died, and have not given back the record player.
    tags: [death]
  - text: ${other_prophet} still lays a place for your late sister, and you go and eat it.
    tags: [death]
  - text: You and ${other_prophet} were left one armchair, jointly, in a will.
    tags: [death]
  - text: You sell ${other_prophet} pills that are only mints, and they have never been better.
    tags: [drugs]
  - text: ${other_prophet} looks after your tablets, and makes you say please.
    tags: [drugs]
  - text: You and ${other_prophet} gave up smoking together, and each hides it from the other.
    tags: [drugs]
  - text: ${other_prophet} talked you through a bad trip by reading out a bus timetable.
    tags: [drugs]
  - text: You and ${other_prophet} have the same dealer, who wishes you would both get out more.
    tags: [drugs]
  - text: You are ${other_prophet}’s sponsor, and ring them from the pub.
    tags: [drugs]
  - text: ${other_prophet} was in the other half of the trial, and got the real ones.
    tags: [drugs]
  - text: You met ${other_prophet} while very high, and still think of them as nine feet tall.
    tags: [drugs]
  - text: You and ${other_prophet} were born in the same minute, and take turns with the luck.
    tags: [fate]
  - text: ${other_prophet} took the seat that you gave up, and the ceiling came down on it.
    tags: [fate]
  - text: You write the horoscope that ${other_prophet} lives by, and try to get them outdoors.
    tags: [fate, media]
  - text: ${other_prophet} keeps bumping into you, in towns you have each gone to on a whim.
    tags: [fate]
  - text: You and ${other_prophet} pulled a wishbone, and it is all coming true for the wrong one.
    tags: [fate]
  - text: A fairground machine printed you a card with ${other_prophet}’s address on it.
    tags: [fate, machine]
  - text: You and ${other_prophet} share a file at the ministry, to save on folders.
    tags: [government]
  - text: ${other_prophet} turned down your permit, and came round later with a casserole.
    tags: [government]
  - text: You stood for the council, and got one vote. You and ${other_prophet} both claim it.
    tags: [government]
  - text: ${other_prophet} interrogated you once, and still remembers how you take your tea.
    tags: [government]
  - text: You are listed as ${other_prophet}’s dependant, and an inspector is coming.
    tags: [government]
  - text: You and ${other_prophet} were arrested at a march that you were trying to cross.
    tags: [government]
  - text: You sat ${other_prophet}’s driving test, and they sat your medical.
    tags: [identity]
  - text: ${other_prophet} has been using your name at the library, and has better taste.
    tags: [identity]
  - text: You and ${other_prophet} may have been swapped at birth. Both families are hopeful.
    tags: [identity]
  - text: ${other_prophet} knew you under your old name, and gets halfway through it every time.
    tags: [identity]
  - text: You tell ${other_prophet}’s childhood as your own, and once did so to them.
    tags: [identity]
  - text: People take you for ${other_prophet}, and you have accepted two apologies.
    tags: [identity]
  - text: A computer matched you with ${other_prophet} as an ideal spare part.
    tags: [machine]
  - text: You and ${other_prophet} are paying off one washing machine, which only works for them.
    tags: [machine, money]
  - text: ${other_prophet} got your arm out of a vending machine, and kept the crisps.
    tags: [machine]
  - text: Your answering machine has long talks with ${other_prophet}’s.
    tags: [machine]
  - text: You unplugged something of ${other_prophet}’s to do the hoovering, and it has not come back.
    tags: [machine]
  - text: ${other_prophet} has to stand beside your boiler for it to light.
    tags: [machine]
  - text: You and ${other_prophet} have one ticket to Mars, and keep insisting the other should go.
    tags: [mars]
  - text: ${other_prophet} thinks you spent two years on Mars. You were at your sister’s.
    tags: [mars]
  - text: You sold ${other_prophet} a plot on Mars, and they show you the curtains they have made.
    tags: [mars, money]
  - text: You and ${other_prophet} failed the Mars medical on the same knee.
    tags: [mars]
  - text: ${other_prophet} came home from Mars, and you are the only one who still asks about it.
    tags: [mars]
  - text: You and ${other_prophet} lost a television quiz, on a question about each other.
    tags: [media]
  - text: ${other_prophet} told a reporter that you kept yourself to yourself. Nothing had happened.
    tags: [media]
  - text: You request songs for ${other_prophet} on the radio, as from various admirers.
    tags: [media]
  - text: ${other_prophet} has the picture and you have the sound, so you watch television together.
    tags: [media]
  - text: You and ${other_prophet} are the happy pair in an advert for damp-proofing.
    tags: [media]
  - text: ${other_prophet} met you off the boat with a sign, meant for somebody else.
    tags: [migration]
  - text: You and ${other_prophet} are the last speakers of a dialect, and use it to bicker.
    tags: [migration]
  - text: You coached ${other_prophet} for the citizenship test, and then failed it.
    tags: [migration, government]
  - text: ${other_prophet} comes from your home town, and remembers it as a dump.
    tags: [migration]
  - text: You tell the village that you are ${other_prophet}’s employer. They tell it the reverse.
    tags: [migration]
  - text: ${other_prophet} carried your mother’s sewing machine over two borders.
    tags: [migration]
  - text: You and ${other_prophet} have been lending each other the same ten pounds since school.
    tags: [money]
  - text: ${other_prophet} paid off your debt, and has been unbearably nice about it.
    tags: [money]
  - text: You forgot to buy the syndicate’s ticket. ${other_prophet} has not checked the numbers yet.
    tags: [money, fate]
  - text: You repossessed ${other_prophet}’s bed, and stayed to help with the floor.
    tags: [money]
  - text: ${other_prophet} thinks that you are secretly rich, and admires how you hide it.
    tags: [money]
  - text: You and ${other_prophet} found a bag of money, and have spent more than that on meetings.
    tags: [money]
  - text: You and ${other_prophet} sat out the flood on one wardrobe.
    tags: [planet]
  - text: ${other_prophet} chained you to a tree, with your consent, and lost the key.
    tags: [planet]
  - text: You and ${other_prophet} share a water ration, and you can tell they have had a bath.
    tags: [planet]
  - text: ${other_prophet}’s house is going over the cliff, and yours is getting the view.
    tags: [planet]
  - text: You and ${other_prophet} look after the last hedge in the district.
    tags: [planet]
  - text: ${other_prophet} can read your mind, and has asked if you have anything else.
    tags: [psychic]
  - text: You get a pain whenever ${other_prophet} is lying, and have told them it is your back.
    tags: [psychic]
  - text: ${other_prophet} answers the door before you have decided to visit.
    tags: [psychic]
  - text: You and ${other_prophet} had a mind-reading act, and stopped when the code was not needed.
    tags: [psychic]
  - text: You always have the tune that ${other_prophet} has just got rid of.
    tags: [psychic]
  - text: You and ${other_prophet} both remember a street that is not there, and its bakery.
    tags: [reality]
  - text: ${other_prophet} suspects that they made you up, and is apologetic about the details.
    tags: [reality]
  - text: You once put your hand through ${other_prophet}, and you both blamed the light.
    tags: [reality]
  - text: ${other_prophet}’s flat is behind a door in yours, on some days.
    tags: [reality]
  - text: You ring ${other_prophet} each morning to agree on what colour things are.
    tags: [reality]
  - text: You oil a place on ${other_prophet}’s back that they cannot reach, and ask no questions.
    tags: [robots]
  - text: You and ${other_prophet} were brought up by the same model of robot, and fold towels alike.
    tags: [robots]
  - text: ${other_prophet} gave you the android test for fun, and went quiet over the adding up.
    tags: [robots]
  - text: You and ${other_prophet} were replaced by the same robot, and visit it.
    tags: [robots]
  - text: ${other_prophet} sends a robot to your coffee mornings, and you prefer it.
    tags: [robots]
  - text: You and ${other_prophet} were married for a fortnight, and are still using up the napkins.
    tags: [sex]
  - text: ${other_prophet} ran off with your spouse, and rings you for advice.
    tags: [sex]
  - text: You kissed ${other_prophet} in a power cut, and they are still making enquiries.
    tags: [sex]
  - text: You and ${other_prophet} answered each other’s lonely hearts, and had the meal anyway.
    tags: [sex]
  - text: ${other_prophet} poses as your sweetheart at family dinners, and has started picking rows.
    tags: [sex]
  - text: You write ${other_prophet}’s love letters, and are getting fond of the replies.
    tags: [sex]
  - text: You and ${other_prophet} will marry at sixty if nobody else asks. They have booked the hall.
    tags: [sex]
  - text: ${other_prophet} jilted you so considerately that you sent a thank-you card.
    tags: [sex]
  - text: Your family used to be servants to ${other_prophet}’s. You now have the better kettle.
    tags: [status]
  - text: ${other_prophet} put you up for the club, and you know that they also voted against.
    tags: [status]
  - text: You and ${other_prophet} met in the cheap shop, and each said it was for a neighbour.
    tags: [status]
  - text: ${other_prophet} has been made a grade above you, and now has arms on their chair.
    tags: [status]
  - text: You answer the door as ${other_prophet}’s butler when their relatives come.
    tags: [status]
  - text: ${other_prophet} is always ten minutes ahead of you, and leaves the seat warm.
    tags: [time]
  - text: You and ${other_prophet} lost the same Wednesday, and have one receipt between you.
    tags: [time]
  - text: ${other_prophet} was in the year below you at school, and is now much older.
    tags: [time]
  - text: You have met ${other_prophet} for the first time on three occasions.
    tags: [time]
  - text: ${other_prophet} keeps thanking you for what you do next spring.
    tags: [time]
  - text: You took ${other_prophet} prisoner, and neither of you knew where to hand them in.
    tags: [war]
  - text: ${other_prophet} went to the front in your place, and got a nice desk.
    tags: [war]
  - text: You and ${other_prophet} were evacuated to the same farm, and fought over one egg.
    tags: [war]
  - text: You wear ${other_prophet}’s medal to parades, as they cannot bear to.
    tags: [war]
  - text: ${other_prophet} has a bunk for you in the shelter, and reviews it monthly.
    tags: [war]
  - text: You and ${other_prophet} guarded opposite ends of a bridge, for opposite sides.
    tags: [war]
  - ${other_prophet} has never let you see the top of their head.
  - You sewed ${other_prophet} into a costume once, and went home.
  - You and ${other_prophet} share a dictionary, and a grudge against its editor.
  - ${other_prophet} lets you sit in their car when you need to scream.
  - You told ${other_prophet} that you love rhubarb. It comes by the sack.
  - ${other_prophet} got you off a charge of loitering by loitering harder.
  - You hold the other end of things for ${other_prophet}, and are never told what for.
  - ${other_prophet} is growing your hair for you, in case you should need a wig.
  - You and ${other_prophet} were rescued by the same lifeguard, from each other.
  - ${other_prophet} has a drawer at your flat, and you have never heard it open.
  - You check ${other_prophet}’s sums, and they check whether you have eaten.
  - ${other_prophet} came to read your meter, and stayed for the whole of your bad year.
  - text: You lost ${other_prophet} in a maze, and are not sure that the same one came out.
    tags: [identity]
  - You taught ${other_prophet} to whistle, and can now always tell where they are.
