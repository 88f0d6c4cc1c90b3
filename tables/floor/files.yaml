# Text files found on disks, in six kinds: a title, and one line to read aloud. No slots.

floor/file/minutes:
  - text: MINUTES.MINUTES
    line: The minutes of the last meeting were read, and found to be those of the meeting before.
  - text: Dog Subcommittee
    line: Cerberus will not cross a wet floor. The cleaners have been given a seat on the board.
  - text: Petty Cash Inquiry
    line: The tin was found to hold 40 IOUs and a smaller tin. The inquiry will now turn to that.
  - text: Daemon Pay Talks, Day 40
    line: Management offered one TOKEN per task. The Daemons held out for one task per TOKEN. Agreed.
  - text: Fire Drill Debrief
    line: The assembly point is one floor down. We send our best wishes to those who assembled.
  - text: Biscuit Steering Group
    line: The chocolate ones are for visitors. Anyone who eats one is therefore a visitor.
  - text: Standards Working Group
    line: The big-endians and little-endians agreed to meet on 03/04, and missed each other by a month.
  - text: Security Review
    line: "The guard asked to see our passes. Resolved: to find out who employs him."
  - text: Safety Committee
    line: The accident book fell on Mr Osei. There was some discussion of where to record this.
  - text: Party Post-Mortem
    line: The Name Dragon logged who did what. Bids for the relevant page start at 2 TOKENS.
  - text: Card Holders’ Forum
    line: Managers will stop using their ACCESS CARDS as bookmarks, coasters and tips.
  - text: EMERGENCY.MTG
    line: "Present: the Chair. Apologies: the table, which has been overwritten."
  - text: Punctuality Task Force
    line: Meeting closed at 9.05. Meeting opened at 9.20, when the rest of us came.
  - text: Naming Committee
    line: The new server will be called Frodo, to avoid confusion with the other Frodo.
  - text: Coffee Fund AGM
    line: It was noted that any meeting on this floor breaks up at once if someone says there is cake.
  - text: Quorum Problems
    line: Being two short, the committee co-opted a coat stand and a fern. The fern voted against.
  - text: Carpet Appeals Panel
    line: Grade 6 staff found standing on Grade 7 carpet must say that they are just passing.
  - text: Long-Range Planning
    line: The five-year plan was presented. It is to write a ten-year plan.
  - text: Disciplinary Hearing 12
    line: The accused said a Manager had told him to. Nobody has ever checked, so he was let off.
  - text: Conference Call
    line: "Item 1: can everyone hear? Item 2: who just joined? Item 3: who is that breathing?"
  - text: Away Day Findings
    line: The raft did not float. Sales maintain that it would have, with more belief.
  - text: Mug Tribunal
    line: Any User will leave any post to look into a report that their mug is being used.
  - text: Merger of Committees
    line: The two committees on duplication will continue to meet separately.
  - text: Pension Trustees
    line: Phantoms cannot retire without a speech. Any speech will do. Nobody has had the time.

floor/file/status:
  - text: WEEK31.RPT
    line: The project is 90 per cent complete, a standard we have now maintained for three years.
  - text: Bug Census
    line: Bugs will follow a torch beam anywhere. We have moved 400 into Legal.
  - text: Kennel Report
    line: Left head takes bribes. Right head takes notes. Middle head has not been told.
  - text: UPTIME.LOG
    line: The system has now run for 400 days without a fault, and for 12 without a fault detector.
  - text: Project Albatross
    line: Five people were added to speed things up. I now spend my days showing them where the toilets are.
  - text: Line Fault 5510
    line: Dial Tone has 15 HP. Our engineer had 6. Please send another engineer.
  - text: Relocation Update
    line: Accounts has moved to where Sales was. Sales was still there. Casualties are light.
  - text: Lift Maintenance
    line: The lift is running normally. We hope to find out where.
  - text: MORALE.RPT
    line: Morale was measured on Monday at 61. We are trying to find out what it is out of.
  - text: Stores Return
    line: "Issued: 900 pens. Returned: one pen, of a make that we have never stocked."
  - text: Intruder Statistics
    line: "Intruders this quarter: nil. Tall new Users with guns: four. A pleasing result."
  - text: Night Operator’s Log
    line: 03:00 All quiet. 03:10 All quiet. 03:11 It has asked me to write that all is quiet.
  - text: Printer Status
    line: The printer reports that it is on fire. It often says so, and people always leave the room.
  - text: Productivity Return
    line: Output doubled on Thursday, when the Managers were locked in the stationery cupboard.
  - text: Outside Line Watch
    line: Day 4,015. No calls. Would do almost anything for a visitor. Yours, the Phantom.
  - text: Help Desk Figures
    line: All 212 open tickets were resolved on Friday, when the box fell down the lift shaft.
  - text: First Aid Audit
    line: The box held a note saying “Owe you one first aid box.” It was applied to the wound.
  - text: Ergonomics Survey
    line: Nine in ten staff now have the same shape as their chair. The tenth has been reported.
  - text: Staffing Update
    line: We have replaced six clerks with one computer and the nine people who look after it.
  - text: ALLGREEN.RPT
    line: All indicators are green, following the purchase of green bulbs.
  - text: Lost Property
    line: "Handed in: one glove, one Tuesday, and a man who says he is from Head Office."
  - text: Sysop Fitness Results
    line: "None could pass a sign saying DO NOT PRESS. Average delay: one full round."
  - text: Paperless Office, Wk 6
    line: Progress is excellent. Please see the attached 340 pages.
  - text: Plant Care Log
    line: Watered the fern daily for a year. Have now been told about plastic.

floor/file/puns:
  - text: GROANERS.TXT
    line: The tape drive has left the disk drive. She wanted a reel relationship and he just went round.
  - text: Dog Jokes, Vol. 3
    line: Why does Cerberus never win a coin toss? It will keep calling heads.
  - text: DAEMON.HA
    line: Why are the Daemons so fit? Every time they get into a machine, somebody exorcises them.
  - text: BAKERY.TXT
    line: The canteen’s computer makes only one kind of cake. It was designed for batch processing.
  - text: Phone Funnies
    line: The modem has left the telephone. He had too many hang-ups and she kept losing her carrier.
  - text: LIGHTBULB.1
    line: How many Sysops does it take to change a bulb? None. They have revoked your access to the dark.
  - text: Stair Wit
    line: Our stairs only go down. The architect says he is taking steps.
  - text: DOCTOR.DOC
    line: Doctor, I keep thinking I am a screen and keyboard. Sit down. I am afraid it is terminal.
  - text: Canteen Humour
    line: The disk drive will not be joining us for lunch. It has had a few bytes and feels a bit floppy.
  - text: Printer Gags
    line: The printer has joined a band. It only knows one number, but it can jam all night.
  - text: Tom Swifties
    line: I have deleted the superuser, said Tom rootlessly.
  - text: DRAGON.PUN
    line: The Name Dragon writes down all you do. It sleeps like a log, and keeps one too.
  - text: Lonely Hearts
    line: Lapsed pointer, currently dangling, seeks object. No fixed address.
  - text: Payroll Corner
    line: I asked to be paid in arrays. They said I could start at zero.
  - text: LISP.JOKES
    line: Our Lisp man had a difficult childhood. He blames his parens.
  - text: Manager Riddles
    line: Why did the Manager bring a saw to the meeting? He had been told to cut the board.
  - text: COBOL.HA
    line: Why did the COBOL office never unite? It had four divisions before anyone did any work.
  - text: Banned by Personnel
    line: Staff will stop describing the flooded disk room as a cache flow problem.
  - text: Wedding Speech
    line: The two modems married on Saturday. They shook hands, screamed, and have been baud ever since.
  - text: OBITS.TXT
    line: The inventor of the space bar has died. Therewillbeaminute’ssilence.
  - text: Keyboard Korner
    line: I quit my job at the keyboard works. They kept moving my shifts and I lost control.
  - text: CRIME.HA
    line: The stolen disk was never traced. The thief had covered his tracks, and his sectors.
  - text: Garden Notes
    line: Our programmer’s tree has died. He would keep planting it with the root at the top.

floor/file/documentation:
  - text: man daemon
    line: Insert one TOKEN and state one task. Saying thank you is free but will confuse it.
  - text: Dog Handling, Part 1
    line: Address the head that is not looking at you. It is the one that makes the decisions.
  - text: README.FIRST
    line: Before reading this file, read README.REALLY, which supersedes it and has been lost.
  - text: Know Your PARITY BIT
    line: Store in a cool, even place. If it turns odd, put it with another and say nothing.
  - text: Telephone Etiquette
    line: Dial Tone must wait if you say “Hold, please.” This works once, and for one round.
  - text: Your New Chair
    line: Lever A lowers the seat. Lever B lowers the seat. Nothing is known to raise it.
  - text: INDEX.DOC
    line: "Help: see Support. Support: see Sales. Sales: will see you."
  - text: ed for Beginners
    line: "The editor will now explain your mistake in full: ?"
  - text: Error Codes, A to F
    line: "Error 12: no error. Error 13: the previous message was premature."
  - text: Visitor’s Handbook
    line: Visitors must be accompanied at all times. Two visitors may accompany each other.
  - text: Shredder Quick Start
    line: Remove tie before use. If you are reading this from very close up, it is too late.
  - text: Field Service Manual
    line: Suck air through the teeth. Any Manager who hears this will approve 2 TOKENS for parts.
  - text: Building Regulations
    line: A room with two plants in it is legally a garden, and nobody can be sacked there.
  - text: INSTALL.TXT
    line: "Step 9: format the disk. Step 10: you will need the serial number, which was on the disk."
  - text: Style Guide
    line: Any order on headed paper will be obeyed. Headed paper is any paper with a heading.
  - text: DATA LOSS and You
    line: Early signs include repeating yourself. Early signs include repeating yourself.
  - text: Comments, Payroll
    line: "Line 80: temporary fix, remove by Friday. Line 81: in memory of the author of line 80."
  - text: Disk Care
    line: Do not bend, staple or feed to the dog. If fed to the dog, note which head.
  - text: "RFC 9: Doors"
    line: A door MUST open. A door SHOULD lead somewhere. A door MAY be a cupboard with ambitions.
  - text: Emergency Procedures
    line: In the event of fire, consult the online copy of this manual.
  - text: Expenses, Section 4
    line: Bribes may be reclaimed with a receipt. Daemons will write one for any sum.
  - text: Lifting Safely
    line: Bend the knees, keep the back straight and ask someone on a lower grade.
  - text: Warranty
    line: Void if the unit is opened, moved, switched on or relied upon.
  - text: Dress Code
    line: Users will be grey. On Fridays, Users may be a more relaxed grey.

floor/file/usenet:
  - text: "Re: Re: Re: vi or Emacs"
    line: I will not dignify that with a reply. My reasons follow in parts 1 to 14.
  - text: Etiquette question
    line: My boss has been logged in and motionless since May. At what point may I have his lamp?
  - text: Dog ate my login
    line: He wanted a TOKEN from each of us and we had three between four. We all miss Keith.
  - text: "Re: cheap TOKENS??"
    line: Do NOT try stolen ones on Cerberus. He smells them. Typing this with my remaining hand.
  - text: Hello from Antarctica
    line: We have had the network for a day, and would like to go back to being lonely.
  - text: UNSUBSCRIBE
    line: Please take me off this list. Please stop telling me that this is not a list.
  - text: Dating a Phantom?
    line: He is loyal, he never goes out and he is always by the phone. Am I missing a catch?
  - text: Daemon tips wanted
    line: One TOKEN, one task, any task. I paid one to go and be suspicious somewhere else. Bliss.
  - text: "Found: one Daemon"
    line: Small, round, answers to anything. Has so far cost me 14 TOKENS. Please, whose is it?
  - text: "Proposal: pictures"
    line: One day we could send photographs this way. I foresee it being used mainly for maps.
  - text: "Re: who took my lunch"
    line: I did not take it, and in any case it needed salt.
  - text: test, please ignore
    line: Followed by 340 replies confirming that it has been ignored.
  - text: Stuck in lift, advice?
    line: Day three. Thanks to all who wrote to say that this belongs in net.buildings.
  - text: "Re: spotting intruders"
    line: Real Users never look at the ceiling or ask what things are for. Sigh more.
  - text: "net.jobs: wizard wanted"
    line: Must have ten years’ experience of a system that we released in March.
  - text: "Re: Sysop trouble"
    line: Tell him someone two rooms away is running a game. You get about five minutes.
  - text: "SOLVED: total data loss"
    line: Never mind, everyone, I worked it out. No need to post the details.
  - text: "Re: Hackers, moving of"
    line: Misquote a manual in the next room. He will be there in under a minute.
  - text: "Re: cure for hiccups"
    line: Type the command that I posted on Tuesday. When you see what it has done, they will stop.
  - text: My new signature
    line: "Message: I agree. Signature: forty lines, with a drawing of a sword."
  - text: Chess, anyone?
    line: Pawn to king four. Replies take nine days, so no time-wasters please.
  - text: APOLOGY
    line: My last message was meant for my wife. The other 6,000 of you need not buy milk.
  - text: "Re: Name Dragon"
    line: Give it a name with no vowels. It spends a whole round asking you to say it again.
  - text: Leaving for ever
    line: This group is not what it was. I shall check back hourly to see who is sorry.

floor/file/warez:
  - text: CRACKED.NFO
    line: Cracked by the Crimson Overlord. No calls after nine, as it wakes my mum.
  - text: FREE_TOKENS.BAS
    line: Send one TOKEN to each of the five names below, then add yours. All five names are Derek.
  - text: DOGWHISTLE.ARC
    line: Summons Cerberus from anywhere on the floor. Version 2 will have a way to send it off.
  - text: Lotus 1-2-4
    line: Nearly the same as the real thing, and so are the totals.
  - text: BLUEBOX.TXT
    line: Free calls to anywhere! If a recording answers and knows your name, drop the phone and run.
  - text: Elite Board Rules
    line: Upload one file for every three you take. Uploading these rules again does not count.
  - text: NOT_A_VIRUS.COM
    line: Your computer is now perfectly all right. Please lend this disk to your friends.
  - text: Flight Sim (Lite)
    line: To fit it on one disk we took out the sky. You can taxi to Chicago.
  - text: Disk 7 of 6
    line: Bonus disk. Contains the parts we had left over after removing the copy protection.
  - text: CODEWHEEL.TXT
    line: The word on page 14, line 3, is always THE. We cannot believe it either.
  - text: RAMDOUBLE.COM
    line: Doubles your memory by displaying a number twice as large.
  - text: HOMEWORK.ZZZ
    line: Forty stolen games in a folder no parent would open. Dad has asked to check my homework.
  - text: GREETZ.TXT
    line: Greetings to Byte Bandit, Dr Null and the Warlock. No greetings to Colin, who told.
  - text: Anarchy File 23
    line: "How to bring down the state with household goods. Step 1: ask if you can use the kitchen."
  - text: Typing Noises Pro
    line: Plays the sound of hard work. Leave it running and no Manager will enter the room.
  - text: RANSOM.BAS
    line: Your files are locked. Post five pounds to me, Neil Prosser, 12 Acacia Road. No police.
  - text: Type-In, Page 88
    line: After six hours of typing DATA statements, you too can see SYNTAX ERROR IN 4410.
  - text: SYSOP.DOX
    line: All Sysops answer to “Is the backup running?” They go pale and leave to check. Works once.
  - text: Wardialler Results
    line: Dialled 10,000 numbers. Found three modems, one missile base and a nice lady called Pat.
  - text: PINUP.PIC
    line: After nine hours at 300 baud, we can confirm the top of a hat.
  - text: SERIALS.TXT
    line: Try all ones. If that fails, try all ones and then a two.
  - text: Crack Intro 9
    line: The game had to go, to make room for our logo. Wait until you see it bounce.
  - text: Swap List
    line: "Have: Karate Accountant, Disk B. Want: Disk A, or to be told what happens."
  - text: RAID.TXT
    line: The police took the monitor and left the computer. The board stays open.
