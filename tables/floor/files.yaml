# Text files found on disks, in six kinds: a title, and one line to read aloud. No slots.

floor/file/minutes:
  - text: MINUTES.MINUTES
    line: The minutes of the last meeting were read, and found to be those of the meeting before.
  - text: Dog Subcommittee
    line: Cerberus charges one TOKEN per intruder. The motion for a group rate was eaten.
  - text: Petty Cash Inquiry
    line: Cerberus can smell a stolen TOKEN. The Treasurer asked to attend future meetings by phone.
  - text: Daemon Pay Talks, Day 40
    line: Management offered one TOKEN per task. The Daemons held out for one task per TOKEN. Agreed.
  - text: Fire Drill Debrief
    line: Staff are reminded that the stairs only go down. We send our best wishes to those who took part.
  - text: BIKESHED.MIN
    line: The reactor was approved in two minutes. The colour of the bicycle shed is carried over again.
  - text: Standards Working Group
    line: The big-endians and little-endians agreed to meet on 03/04, and missed each other by a month.
  - text: Security Review
    line: "Resolved: anyone carrying a ladder is presumably meant to be here."
  - text: Safety Committee
    line: Three levels of DATA LOSS and you cannot get back to your body. A poster will be made.
  - text: Party Post-Mortem
    line: The Name Dragon logged who did what. Bids for the relevant page start at 2 TOKENS.
  - text: Card Holders’ Forum
    line: Every Manager carries an ACCESS CARD. Asked to show theirs, six of them produced a golf score.
  - text: EMERGENCY.MTG
    line: "Present: the Chair. Apologies: the table, which has been overwritten."
  - text: Punctuality Task Force
    line: The third encounter on any floor is Cerberus or Dial Tone. Aim to leave after the second.
  - text: Naming Committee
    line: The new server will be called Frodo, to avoid confusion with the other Frodo.
  - text: Coffee Fund AGM
    line: It was noted that any meeting on this floor breaks up at once if someone says there is cake.
  - text: Quorum Problems
    line: Being two short, the committee co-opted a coat stand and a fern. The fern voted against.
  - text: Noise Abatement Panel
    line: Causing chaos ticks the clock. The panel agreed, after the brawl, to keep its voice down.
  - text: Date Field Review
    line: Two digits for the year is ample. None of this will still be running in 1999.
  - text: Disciplinary Hearing 12
    line: The accused said a Manager had told him to. Nobody has ever checked, so he was let off.
  - text: Conference Call
    line: "Item 1: can everyone hear? Item 2: who just joined? Item 3: who is that breathing?"

floor/file/status:
  - text: WEEK31.RPT
    line: The project is 90 per cent complete, a standard we have now maintained for three years.
  - text: Bug Census
    line: Bugs come up to six at a time and bite for 3. Two bites finish a new starter. Morale is fair.
  - text: Kennel Report
    line: "Cerberus: 10 HP, 1 armour, glossy coat. Handler: position vacant."
  - text: UPTIME.LOG
    line: The system has now run for 400 days without a fault, and for 12 without a fault detector.
  - text: Project Albatross
    line: Five people were added to speed things up. I now spend my days showing them where the toilets are.
  - text: Line Fault 5510
    line: Dial Tone has 15 HP. Our engineer had 6. Please send another engineer.
  - text: Backup Status
    line: Backups succeed every night. Restores are a different department.
  - text: Clock Maintenance
    line: It starts at 10 on each floor and drops 1d6 with each new room. We advise against curiosity.
  - text: PROGRESS.TXT
    line: "Last week: wrote this report. Next week: see last week."
  - text: Stores Return
    line: PARITY BITS are all gone. Staff will keep spending them to get downstairs in one piece.
  - text: Intruder Statistics
    line: "Intruders this quarter: nil. Tall new Users with guns: four. A pleasing result."
  - text: Night Operator’s Log
    line: 03:00 All quiet. 03:10 All quiet. 03:11 It has asked me to write that all is quiet.
  - text: Printer Status
    line: The printer reports that it is on fire. It often says so, and people always leave the room.
  - text: Productivity Return
    line: "Lines of code written this week: minus 2,000. It is much faster now. Do I owe you money?"
  - text: Outside Line Watch
    line: Day 4,015. No calls. Would do almost anything for a visitor. Yours, the Phantom.
  - text: Help Desk Figures
    line: All 212 open tickets were resolved on Friday, when the box fell down the lift shaft.
  - text: Patch Room Audit
    line: A patch kit heals 1d6. Sticking one on before the injury has been tried, thank you, Gerald.
  - text: Password Survey
    line: Nine in ten staff told us their password for a biscuit. The tenth wanted two biscuits.
  - text: Staffing Update
    line: Hackers talk to Daemons and are loyal to the system. We cannot say the same of Marketing.
  - text: ALLGREEN.RPT
    line: All indicators are green, following the purchase of green bulbs.

floor/file/puns:
  - text: GROANERS.TXT
    line: The tape drive has left the disk drive. She wanted a reel relationship and he just went round.
  - text: Dog Jokes, Vol. 3
    line: Pay Cerberus one TOKEN each or be attacked. His bark is worse than his byte, but there are eight.
  - text: DAEMON.HA
    line: Why will a Daemon do any one task for so little? It only expects a TOKEN gesture.
  - text: PIRATE.TXT
    line: Why did the pirate fail his programming course? He spent seven years at C and only learned ARRgv.
  - text: Phone Funnies
    line: Roll +TAC when Dial Tone speaks. Get 10 or more and you are off the hook.
  - text: LIGHTBULB.1
    line: How many Sysops does it take to change a bulb? None. They have revoked your access to the dark.
  - text: Stair Wit
    line: Take a PARITY BIT down the stairs and you may avoid DATA LOSS. It evens the odds.
  - text: KNOCK.KNOCK
    line: Knock knock. Who’s there? Knock knock. Who’s there? Knock knock. Stack overflow.
  - text: Canteen Humour
    line: The disk drive will not be joining us for lunch. It has had a few bytes and feels a bit floppy.
  - text: Clock Gags
    line: An omen comes when the clock lands on 0 or 1. Think of it as a two-bit warning.
  - text: Tom Swifties
    line: I have deleted the superuser, said Tom rootlessly.
  - text: DRAGON.PUN
    line: The Name Dragon writes down all you do. It sleeps like a log, and keeps one too.
  - text: Lonely Hearts
    line: Lapsed pointer, currently dangling, seeks object. No fixed address.
  - text: Sniffer Dog Special
    line: Never pay Cerberus with a stolen TOKEN. He checks every scent.
  - text: LISP.JOKES
    line: Our Lisp man had a difficult childhood. He blames his parens.
  - text: Manager Riddles
    line: Why frisk a Manager? They may have no ideas, but they are always a bit of a card.
  - text: COBOL.HA
    line: Why did the COBOL office never unite? It had four divisions before anyone did any work.
  - text: Banned by Personnel
    line: Staff will stop describing the flooded disk room as a cache flow problem.
  - text: Wedding Speech
    line: The two modems married on Saturday. They shook hands, screamed, and have been baud ever since.
  - text: FORTRAN.FUN
    line: I asked the FORTRAN team where to go for lunch. They said 40.

floor/file/documentation:
  - text: man daemon
    line: Insert one TOKEN and state one task. Saying thank you is free but will confuse it.
  - text: man cerberus
    line: "Accepts one TOKEN per intruder. Attacks otherwise. KNOWN BUGS: fleas."
  - text: README.FIRST
    line: Before reading this file, read README.REALLY, which supersedes it and has been lost.
  - text: Know Your PARITY BIT
    line: Spend one on reaching a new floor to stop DATA LOSS, harm or a lost item. Do not suck it.
  - text: Telephone Etiquette
    line: If Dial Tone addresses you, roll +TAC. On 6 or less you take DATA LOSS. Smile; it can hear that.
  - text: CYBERCLOCK Owner’s Guide
    line: Below zero, a visitor arrives and the clock returns to 10. No user-serviceable parts.
  - text: INDEX.DOC
    line: "Help: see Support. Support: see Sales. Sales: will see you."
  - text: ed for Beginners
    line: "The editor will now explain your mistake in full: ?"
  - text: Error Codes, A to F
    line: "Error 12: no error. Error 13: the previous message was premature."
  - text: Visitor’s Handbook
    line: Crossing three rooms you already know ticks the clock. Please get lost efficiently.
  - text: GUN.EXE Quick Start
    line: Deals 1d6 damage. Point away from operator. For technical support, stop pointing it at us.
  - text: Field Service Manual
    line: Raise the unit five centimetres and drop it. If the customer is watching, call this reseating.
  - text: Building Regulations
    line: Some secret passages have peepholes. Staff should assume that the wall is appraising them.
  - text: INSTALL.TXT
    line: "Step 9: format the disk. Step 10: you will need the serial number, which was on the disk."
  - text: Style Guide
    line: Any order on headed paper will be obeyed. Headed paper is any paper with a heading.
  - text: Achiba Syndrome and You
    line: It sets in at three levels of DATA LOSS. Arrange a rescue party while you still know their names.
  - text: Comments, Kernel
    line: "Line 2238: you are not expected to understand this. Line 2239: nor was I."
  - text: Disk Care
    line: Do not bend, staple or feed to the dog. If fed to the dog, note which head.
  - text: "RFC 9: Doors"
    line: A door MUST open. A door SHOULD lead somewhere. A door MAY be a cupboard with ambitions.
  - text: Emergency Procedures
    line: In the event of fire, consult the online copy of this manual.

floor/file/usenet:
  - text: "Re: Re: Re: vi or Emacs"
    line: I will not dignify that with a reply. My reasons follow in parts 1 to 14.
  - text: Imminent death of the net
    line: There are now over 400 sites. No human being could read more, so this is the end.
  - text: Dog ate my login
    line: He wanted a TOKEN from each of us and we had three between four. We all miss Keith.
  - text: "Re: cheap TOKENS??"
    line: Do NOT try stolen ones on Cerberus. He smells them. Typing this with my remaining hand.
  - text: Greetings from kremvax
    line: The Politburo is pleased to join Usenet. Please ignore the date, which is 1 April.
  - text: UNSUBSCRIBE
    line: Please take me off this list. Please stop telling me that this is not a list.
  - text: Weird phone call
    line: It talks only in recordings. Used to be a CYCLOPS analyst. I think it wants to go home.
  - text: Daemon tips wanted
    line: One TOKEN, one task, any task. I paid one to go and be suspicious somewhere else. Bliss.
  - text: Dinette set for sale
    line: Four chairs, buyer collects, New Jersey. Why am I getting hate mail from Australia?
  - text: "Proposal: joke marker"
    line: I suggest :-) for jokes. It should end all misunderstanding on the network by spring.
  - text: "Re: is the clock rigged"
    line: I have counted. You get about four ticks between visitors, and a warning only half the time.
  - text: test, please ignore
    line: Followed by 340 replies confirming that it has been ignored.
  - text: Warning to stair users
    line: Went downstairs with no PARITY BIT and arrived without my stapler. Always carry a spare.
  - text: "Re: are Users people"
    line: Dress as a grey capsule and most things here believe you. I have done it for nine years.
  - text: "net.jobs: wizard wanted"
    line: Must have ten years’ experience of a system that we released in March.
  - text: "Re: Sysop trouble"
    line: Tell him someone two rooms away is running a game. You get about five minutes.
  - text: "SOLVED: total data loss"
    line: Never mind, everyone, I worked it out. No need to post the details.
  - text: Only one Dial Tone?
    line: There is just the one. If you know which room it is in, you know eight where it is not.
  - text: Harmless little program
    line: It only counts the machines on the network. I am off to dinner and will check it after.
  - text: My new signature
    line: "Message: I agree. Signature: forty lines, with a drawing of a sword."

floor/file/warez:
  - text: CRACKED.NFO
    line: Cracked by the Crimson Overlord. No calls after nine, as it wakes my mum.
  - text: FREE_TOKENS.BAS
    line: Send one TOKEN to each of the five names below, then add yours. All five names are Derek.
  - text: DOGWHISTLE.ARC
    line: Does not work. Cerberus has 1 armour and no sense of humour. Just pay him the TOKEN.
  - text: Lotus 1-2-4
    line: Nearly the same as the real thing, and so are the totals.
  - text: BLUEBOX.TXT
    line: Free calls to anywhere! If a recording answers and knows your name, drop the phone and run.
  - text: Elite Board Rules
    line: Upload one file for every three you take. Uploading these rules again does not count.
  - text: NOT_A_VIRUS.COM
    line: Your computer is now perfectly all right. Please lend this disk to your friends.
  - text: Daemon Trainer +3
    line: There is no cheat for infinite tasks. One TOKEN each. Asking for more tasks is a task.
  - text: Disk 7 of 6
    line: Bonus disk. Contains the parts we had left over after removing the copy protection.
  - text: CODEWHEEL.TXT
    line: The word on page 14, line 3, is always THE. We cannot believe it either.
  - text: PARITY.GEN
    line: Fakes do not work. Real PARITY BITS are made in the validation room of a network hub.
  - text: CLOCKHAK.DOC
    line: "Top secret: the clock goes back to 10 on a new floor, give or take a nasty landing. So leave."
  - text: GREETZ.TXT
    line: Greetings to Byte Bandit, Dr Null and the Warlock. No greetings to Colin, who told.
  - text: Anarchy File 23
    line: To get into any office, carry two full coffees. Someone will open the door for you.
  - text: Boss Key Deluxe
    line: Covers any activity with a convincing spreadsheet. One of ours was promoted on the strength of it.
  - text: TONEDEAF.PHK
    line: Dial Tone can daze you for a round or eat your data. Send in whoever has the best TAC.
  - text: Type-In, Page 88
    line: After six hours of typing DATA statements, you too can see SYNTAX ERROR IN 4410.
  - text: SYSOP.DOX
    line: Sysops have 8 HP and hit for 1d6+1. Managers have 5 HP and the ACCESS CARD. Choose wisely.
  - text: Wardialler Results
    line: Dialled 10,000 numbers. Found three modems, one missile base and a nice lady called Pat.
  - text: PINUP.PIC
    line: After nine hours at 300 baud, we can confirm the top of a hat.
