# Text files found on disks, in six kinds: a title, and one joke to read aloud. No slots, and no clues.

floor/file/minutes:
  - text: MINUTES.MINUTES
    line: The minutes were read, and took hours.
  - text: Apathy Subcommittee
    line: No motion was carried, or even lifted.
  - text: Petty Cash Inquiry
    line: Tracing the five pounds has cost nine thousand.
  - text: Pay Talks
    line: Both sides walked out, and shared a taxi.
  - text: Fire Drill
    line: Staff left in ninety seconds. Some came back.
  - text: Biscuit Steering Group
    line: The chocolate ones remain for visitors.
  - text: Standards Group
    line: Meeting set for 03/04. Half came in March.
  - text: Secrecy Review
    line: "Resolved: never you mind."
  - text: Safety Committee
    line: The accident book fell on someone.
  - text: Party Post-Mortem
    line: It was agreed that there was no conga.
  - text: Brevity Working Party
    line: Met.
  - text: EMERGENCY.MTG
    line: "Present: the Chair. Apologies: the table."
  - text: Punctuality Panel
    line: Meeting closed at 9.05. Members arrived at 9.20.
  - text: Naming Committee
    line: Item 1, what to call ourselves, was deferred.
  - text: Coffee Fund
    line: Decaffeinated won. A short, sleepy riot followed.
  - text: Quorum Problems
    line: We co-opted a fern. It voted against.
  - text: Carpet Appeals
    line: Junior staff must cross senior carpet on tiptoe.
  - text: Long-Range Planning
    line: The five-year plan is to write a ten-year plan.
  - text: Disciplinary Hearing
    line: The accused admitted showing initiative, once.
  - text: Conference Call
    line: "Item 1: can everyone hear? Item 2: pardon?"
  - text: Away Day
    line: The raft sank. Sales blames poor belief.
  - text: Mug Tribunal
    line: Both claimants proved to be World’s Best Dad.
  - text: Merger Talks
    line: Both committees on duplication will continue.
  - text: Pension Trustees
    line: The fund is sound, provided nobody ages.
  - text: Optimists’ AGM
    line: The hall was half full.
  - text: Dissent Forum
    line: Carried unanimously.
  - text: Agenda Review
    line: Any Other Business has bought us out.
  - text: Ethics Board
    line: We have a price, and it was met.
  - text: Innovation Circle
    line: As last year.
  - text: Delegation Workshop
    line: Everyone sent somebody else.

floor/file/status:
  - text: WEEK31.RPT
    line: Ninety per cent complete, three years running.
  - text: Bug Census
    line: "Found: 40. Fixed: 40. Remaining: 95."
  - text: Backup Report
    line: All backups succeeded. Restoring is another department.
  - text: UPTIME.LOG
    line: No faults detected since the detector failed.
  - text: Project Albatross
    line: Five helpers have joined. I now give tours.
  - text: Line Faults
    line: We rang every dead phone. Nobody complained.
  - text: Relocation Update
    line: Accounts has moved into Sales. Casualties are light.
  - text: Lift Maintenance
    line: The lift is running normally, in another building.
  - text: MORALE.RPT
    line: Morale is 61. Out of what, nobody knows.
  - text: Stores Return
    line: "Issued: 900 pens. Returned: one, not ours."
  - text: Suggestion Scheme
    line: "One suggestion received: empty the box."
  - text: Night Log
    line: 03:00, all quiet. 03:10, all quiet. 03:20, woke.
  - text: Printer Status
    line: No longer on fire, or a printer.
  - text: Productivity Return
    line: Output doubled during the management retreat.
  - text: Milestone Report
    line: We reached the milestone by moving it.
  - text: Help Desk
    line: No complaints since we went ex-directory.
  - text: First Aid
    line: The box held an IOU. We applied it.
  - text: Ergonomics Survey
    line: Most staff are now chair-shaped.
  - text: Staffing Update
    line: One computer and nine attendants replace six clerks.
  - text: ALLGREEN.RPT
    line: All lights are green, since we bought green bulbs.
  - text: Lost Property
    line: "Handed in: one glove and most of Tuesday."
  - text: Risk Register
    line: "Risk 1: somebody reads this."
  - text: Paperless Office
    line: Progress is excellent. See the attached 340 pages.
  - text: Plant Care
    line: Watered fern all year. Fern is plastic.
  - text: DELAYS.RPT
    line: To follow.
  - text: Sales Forecast
    line: The graph rises if you lie down.
  - text: Training Return
    line: All staff have now failed the advanced course.
  - text: Energy Savings
    line: The light at the tunnel’s end is off.
  - text: Headcount
    line: One each.
  - text: Quality Audit
    line: None was found.

floor/file/puns:
  - text: GROANERS.TXT
    line: The tape wanted a reel relationship.
  - text: Pet Corner
    line: Our sheepdog does accounts. He rounds everything up.
  - text: DAEMON.HA
    line: Daemons keep fit with regular exorcise.
  - text: BAKERY.TXT
    line: The computer makes scones, but only in batches.
  - text: Phone Funnies
    line: The modem left the telephone. Too many hang-ups.
  - text: LIGHTBULB.1
    line: How many Sysops to change a bulb? Permission denied.
  - text: Stair Wit
    line: Lift broken. Management is taking steps.
  - text: DOCTOR.DOC
    line: Doctor, I have grown a keyboard. Is it terminal?
  - text: Canteen Humour
    line: Had a few bytes. Now feeling floppy.
  - text: Printer Gags
    line: The printer’s band jams all night.
  - text: Tom Swifties
    line: ‘I deleted the superuser,’ said Tom rootlessly.
  - text: LUMBER.PUN
    line: The lumberjack has logged everyone out.
  - text: Lonely Hearts
    line: Dangling pointer seeks object. No fixed address.
  - text: Payroll Corner
    line: I asked for arrays. They started me at zero.
  - text: LISP.JOKES
    line: Our Lisp man blames his parens.
  - text: Carpentry News
    line: Our carpenter now sits on the board.
  - text: COBOL.HA
    line: The COBOL team split up. Too many divisions.
  - text: Flood Bulletin
    line: Wet disks are a cache flow problem.
  - text: Wedding Speech
    line: The modems married, and are already baud.
  - text: OBITS.TXT
    line: The space bar has died. Noflowersplease.
  - text: Keyboard Korner
    line: "Keyboard work: two shifts and no escape."
  - text: CRIME.HA
    line: The disk thief covered his tracks, and sectors.
  - text: Garden Notes
    line: The programmer planted her tree root upwards.
  - text: Angling Times
    line: Caught nothing. The net was down.
  - text: CHOIR.TXT
    line: The programmers can only sing in C.
  - text: Pub Corner
    line: Two bits met in a bar. Parity ensued.
  - text: Court Report
    line: The font was acquitted, being of good character.
  - text: Farm News
    line: The RAM has forgotten the ewe.
  - text: Sports Desk
    line: The cursor lost. It blinked first.

floor/file/documentation:
  - text: man daemon
    line: Insert TOKEN. State task. Do not thank.
  - text: Easy Recursion
    line: First read Easy Recursion.
  - text: README.FIRST
    line: You should have read this earlier.
  - text: PARITY BIT Care
    line: Store somewhere even. If it turns odd, say nothing.
  - text: Telephone Etiquette
    line: Answer within three rings. Help within three years.
  - text: Your New Chair
    line: Lever A lowers it. Lever B lowers it further.
  - text: INDEX.DOC
    line: "Help: see Support. Support: see Help."
  - text: ed for Beginners
    line: "Your mistake is explained in full below: ?"
  - text: Error Codes
    line: "Error 12: no error. Error 13: spoke too soon."
  - text: Visitors’ Handbook
    line: Visitors must be accompanied, if only on piano.
  - text: Shredder Guide
    line: If this page is approaching, remove your tie.
  - text: Service Manual
    line: Open casing. Suck teeth. Close casing. Invoice.
  - text: Building Regulations
    line: Any room with two plants is legally a garden.
  - text: INSTALL.TXT
    line: "Step 9: erase disk. Step 10: see disk."
  - text: Style Guide
    line: The passive is to be avoided.
  - text: DATA LOSS
    line: Signs include repeating yourself. Signs include repeating yourself.
  - text: Code Comments
    line: Temporary fix, 1964. Remove by Friday.
  - text: Disk Care
    line: Do not bend, staple or butter.
  - text: "RFC 9: Doors"
    line: A door MUST open. It MAY creak.
  - text: Emergency Procedures
    line: In a power cut, consult the online manual.
  - text: Expenses Policy
    line: Bribes cannot be reclaimed without a receipt.
  - text: Lifting Safely
    line: Bend the knees and ask someone junior.
  - text: Warranty
    line: Void if opened, moved or relied upon.
  - text: Dress Code
    line: Grey. On Fridays, a more relaxed grey.
  - text: ERRATA
    line: For ‘always’, read ‘never’ throughout.
  - text: Quick Start
    line: Volume one of nineteen.
  - text: Release Notes
    line: The crash now happens much faster.
  - text: Glossary
    line: "Intuitive: see chapters 4 to 31."
  - text: Mouse Care
    line: It is not a foot pedal.
  - text: Troubleshooting
    line: Have you tried wanting something else?

floor/file/usenet:
  - text: "Re: Re: Emacs"
    line: I shall not reply (part 1 of 14).
  - text: Etiquette question
    line: Colleague last moved in May. Is his lamp free?
  - text: Computer dating
    line: A perfect match. We both hated it.
  - text: Cheap memory
    line: Works fine. Would recommend. What would I recommend?
  - text: Antarctica calling
    line: One day online, and we miss being lonely.
  - text: UNSUBSCRIBE
    line: Stop telling me this is not how to unsubscribe.
  - text: Dating a Phantom
    line: I can see right through him.
  - text: "Re: caps lock"
    line: THANK YOU, THAT FIXED IT.
  - text: Daemon ownership
    line: Paid mine to stop begging. It offers subscriptions.
  - text: "Proposal: pictures"
    line: Nobody would ever send one of a cat.
  - text: Stolen lunch
    line: I never took it, and it needed salt.
  - text: please ignore
    line: Ignored. Ignored here too. Ignored in Oslo.
  - text: Trapped in lift
    line: Day three. Sorry for posting in the wrong group.
  - text: "Re: speling"
    line: Spell properly, or your not worth answering.
  - text: Wizard wanted
    line: Needs ten years’ experience of last month’s system.
  - text: The future
    line: Once everyone can talk, arguments will end.
  - text: "SOLVED: everything"
    line: Never mind, I worked it out.
  - text: Quick question
    line: Why would you want to do that?
  - text: "Re: hiccups"
    line: I have deleted your thesis. Cured?
  - text: New signature
    line: I agree. (Forty lines of sword follow.)
  - text: Chess, anyone?
    line: One move a fortnight. No time-wasters.
  - text: APOLOGY
    line: The other 6,000 of you need not buy milk.
  - text: "Re: manners"
    line: I am always civil, you ignorant turnip.
  - text: Leaving for ever
    line: I shall check hourly who is sorry.
  - text: Lurkers’ roll call
    line: No replies.
  - text: "Re: originality"
    line: Me too.
  - text: For sale
    line: Keyboard, vry good condition, on ky missing.
  - text: "Proposal: smileys"
    line: It will never catch on :-(
  - text: "Re: pedants"
    line: Fewer of this, please.
  - text: Net overload
    line: Eleven messages today. Who can keep up?

floor/file/warez:
  - text: CRACKED.NFO
    line: Crimson Overlord rules. No calls after nine, Mum says.
  - text: GETRICH.BAS
    line: Post cash to five strangers, all called Derek.
  - text: SHRINK.ARC
    line: Shrinks anything to one byte. Unshrinking coming soon.
  - text: Lotus 1-2-4
    line: Nearly the same, and so are the totals.
  - text: BLUEBOX.TXT
    line: Free calls anywhere! Now I need a friend.
  - text: Elite Rules
    line: No lamers. Founder excepted.
  - text: NOT_A_VIRUS.COM
    line: All is well. Please lend me to friends.
  - text: Flight Sim Lite
    line: Sky removed to save space. Taxi to Chicago.
  - text: Disk 7/6
    line: Contains the parts left over.
  - text: LICENCE.TXT
    line: We worked hard pirating this. Do not copy.
  - text: RAMDOUBLE.COM
    line: Doubles your memory by displaying a larger number.
  - text: HOMEWORK.ZZZ
    line: Forty stolen games. Dad has offered to help.
  - text: GREETZ.TXT
    line: Greetings to all but Colin, who told.
  - text: Anarchy File
    line: First, ask if you may use the kitchen.
  - text: Typing Noises Pro
    line: Sounds like work. Has been promoted twice.
  - text: RANSOM.BAS
    line: Pay up. Signed, Anonymous (Neil, class 4B).
  - text: Magazine Type-In
    line: Six hours’ typing, and SYNTAX ERROR is yours.
  - text: Chess Cracked
    line: Unlimited kings.
  - text: Wardialler Results
    line: Found three modems and a nice lady called Pat.
  - text: PINUP.PIC
    line: Nine hours in, we can confirm a hat.
  - text: Golf Trainer
    line: Adds infinite lives. We may not understand golf.
  - text: Crack Intro
    line: Game deleted to make room for our logo.
  - text: Swap List
    line: Have ending. Want to know how it starts.
  - text: RAID.TXT
    line: Police seized the monitor. The computer remains at large.
  - text: TURBO.COM
    line: Paints a stripe on the cursor.
  - text: Solitaire Deluxe
    line: Now for no players.
  - text: PIRATE.DIC
    line: Every word ends in R.
  - text: Screen Saver
    line: Saved one screen. Wants a medal.
  - text: HACKBANK.BAS
    line: Tested on own account. Please send food.
  - text: Pong II
    line: The ball’s story.
