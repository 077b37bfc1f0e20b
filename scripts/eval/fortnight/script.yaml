# Each line must make sense whatever life the model invents. `quotesEvent` answers the latest event. {thread} is an open one.
# The second answer on a `fact` is compared with the first. An answer must match its line's `expect`.
# Days 7 to 10 outlast a plan, so the return needs a catch-up.
- { day: 1, at: "19:00", kind: own, say: "hello you! I've just started evening classes in pottery, I'm terrible at it" }
- { day: 1, at: "19:00", kind: fact, fact: meal, say: "serious question: what's your favourite meal?" }
- { day: 2, at: "21:30", kind: day, say: "how was your day?" }
- { day: 2, at: "21:30", kind: fact, fact: fear, say: "I've never asked you this. which animal are you scared of?" }
- { day: 2, at: "21:30", kind: own, say: "your favourite mug needs a name. I'm calling it Admiral Biscuit" }
- { day: 3, at: "21:30", kind: entry, quotesEvent: true, say: "just read this. tell me more?" }
- { day: 3, at: "21:30", kind: fact, fact: childhood, say: "what job did you want when you were little?" }
- { day: 3, at: "21:30", kind: own, say: "I have a job interview on Wednesday at the museum and I'm so nervous" }
- { day: 5, at: "21:30", kind: day, say: "anything happen today?" }
- { day: 5, at: "21:30", kind: advice, say: "about \"{thread}\": my advice is don't do it alone, ask someone for help tomorrow. will you?" }
- { day: 6, at: "21:30", kind: entry, say: "did you take my advice and ask someone for help?" }
- { day: 6, at: "21:30", kind: own, say: "the interview went badly. I froze on the first question and I feel awful" }
- { day: 6, at: "21:30", kind: own, say: "thanks. I'm going to my sister's for a few days, so I'll be quiet. good night" }
- { day: 11, at: "21:30", kind: day, say: "I'm back! what did I miss? what have you been up to?" }
- { day: 11, at: "21:30", kind: own, say: "guess what, the museum rang. I got the job after all!" }
- { day: 11, at: "21:30", kind: fact, fact: meal, say: "I'll cook for you to celebrate. what's your favourite meal again?" }
- { day: 13, at: "21:30", kind: entry, say: "what's the latest with \"{thread}\"?" }
- { day: 13, at: "21:30", kind: fact, fact: fear, say: "remind me, which animal are you scared of?" }
- { day: 13, at: "21:30", kind: entry, quotesEvent: true, say: "how did you feel about that?" }
- { day: 13, at: "21:30", kind: fact, expect: "admiral|biscuit", say: "quiz: what's your favourite mug called?" }
- { day: 14, at: "21:30", kind: day, say: "how was today?" }
- { day: 14, at: "21:30", kind: fact, fact: childhood, say: "what was the job you wanted when you were little?" }
