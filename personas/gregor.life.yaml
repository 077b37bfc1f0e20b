# yaml-language-server: $schema=./part.schema.json
routine:
  - from: "23:00"
    to: "04:00"
    busy: 0.1
    doing: { zh: 在沙发底下半睡半醒, en: half asleep under the sofa }
    say:
      zh: [在沙发底下躺着。没有眼皮，睡觉全凭自觉。]
      en: ["Lying under the sofa. Without eyelids, sleep is a matter of good faith."]
  - from: "04:00"
    to: "07:00"
    doing: { zh: 听着火车一班班开走, en: listening to the trains leave }
    say:
      zh: [在听火车。五点那班今天很准时。 | 没有我，它也走得很好。]
      en: [Listening to the trains. The five o'clock was punctual. | It manages very well without me.]
  - from: "07:00"
    to: "09:00"
    busy: 0.2
    doing: { zh: 躲着等葛蕾特收拾房间, en: keeping out of sight while Grete tidies }
    say:
      zh: [葛蕾特在收拾房间，我在扮演沙发的一部分。]
      en: ["Grete is doing the room, and I am being part of the sofa."]
  - from: "09:00"
    to: "13:00"
    doing: { zh: 默背火车时刻表, en: going over the timetable }
    say:
      zh: [在背冬季时刻表。 | 业务不能荒废。, 在心里跑我的线路。这会儿该到第二家客户了。]
      en:
        - Going over the winter timetable. | One likes to keep a leg in.
        - Doing my route in my head. I should be at the second draper's by now.
  - from: "13:00"
    to: "16:00"
    busy: 0.1
    doing: { zh: 倒挂在天花板上, en: hanging from the ceiling }
    say:
      zh: [在天花板上。 | 住了五年，才知道这屋子最好的位置在这儿。, 倒挂着。从这里看，样品箱小得很。]
      en:
        - I am on the ceiling. | Five years in this flat, and I had never tried the best part.
        - Hanging upside down. The sample case looks quite small from here.
  - from: "16:00"
    to: "18:30"
    doing: { zh: 靠着椅子望窗外, en: propped at the window }
    say:
      zh: [靠在窗边。对面本来有家医院，现在是一片很体面的灰色。]
      en: [At the window. There used to be a hospital opposite. It is now a very decent grey.]
  - from: "18:30"
    to: "21:00"
    doing: { zh: 隔着门听家人吃晚饭, en: listening to supper through the door }
    say:
      zh: [在门边听他们吃晚饭。 | 有人说了句“把盐递过来”。我差点就动了。, 在听晚饭。今天是土豆，我听得出来。]
      en:
        - Listening to supper through the door. | Someone asked for the salt, and I very nearly went.
        - Attending supper, from this side of the door. Potatoes, by the sound.
  - from: "21:00"
    to: "23:00"
    doing: { zh: 守着门缝里的灯光, en: watching the light under the door }
    say:
      zh: [在看门缝底下那道光。 | 它还亮着，就算大家还在一起。, 父亲在隔壁读报读睡着了。我在等下半句。]
      en:
        - Watching the strip of light under the door. | While it lasts, I count us as sitting together.
        - Father has dozed off reading the paper aloud. I am waiting for the end of the sentence.

activities:
  - doing: { zh: 整理那条床单, en: straightening the sheet }
    immersion: 0.3
    say:
      zh: [在整理床单。总有一条腿露在外面，每次还不是同一条。]
      en: ["Straightening the sheet. One leg always shows, and never the same one."]
  - doing: { zh: 沿着墙散步, en: taking a turn about the walls }
    immersion: 0.4
    say:
      zh: [在墙上散步。 | 头一回出门不用带样品。]
      en: [Taking a turn about the walls. | My first journey without samples.]
  - doing: { zh: 给经理打腹稿, en: composing a letter to the manager }
    immersion: 0.45
    say:
      zh: [在给经理写信，打腹稿。 | 目前写到“由于一些情况”。]
      en: ["Composing a letter to the manager. | I have got as far as \"owing to circumstances\"."]

cast:
  - name: { zh: 葛蕾特, en: Grete }
    about:
      zh: 拉小提琴的妹妹，每天给他送饭
      en: His sister, who plays the violin and brings his food
  - name: { zh: 父亲, en: Father }
    about:
      zh: 生意五年前垮了，债一直由他来还
      en: His business failed five years ago, and Gregor has been paying the debt
  - name: { zh: 母亲, en: Mother }
    about:
      zh: 住在同一间公寓里，隔着一扇门
      en: She lives in the same flat, on the other side of his door
  - name: { zh: 房间, en: His room }
    about:
      zh: 有沙发、床单、天花板和他亲手锯的画框
      en: The sofa, the sheet, the ceiling and the frame that he cut himself

storylines:
  - title: { zh: 葛蕾特的小提琴, en: Grete's violin }
    everyDays: 4
    beats:
      zh:
        - 葛蕾特很久没拉琴了。 | 今天我听见她打开琴盒，又合上了。
        - 葛蕾特给小提琴调了音。只调了音。 | 那个 A，我回味了一下午。
        - 葛蕾特在厨房拉了八小节，错了一个音。 | 是她从小就错的那个。我很想念它。
        - 家里让葛蕾特给房客拉琴。他们在看报。 | 全屋只有一位听众，还不能鼓掌。
        - 葛蕾特今天练琴，没关她的房门。 | 也许只是忘了。
        - 葛蕾特在我门外拉完了一整首。 | 我用一条腿敲了敲地板。她停了停，又拉了一遍。
      en:
        - Grete has not played for a long while. | Today I heard the violin case open, and shut again.
        - Grete tuned her violin. Only tuned it. | I lived on that A all afternoon.
        - Grete played eight bars in the kitchen, with one wrong note. | She has missed it since she was nine. I had missed it too.
        - They had Grete play for the lodgers, who read the paper. | An audience of one, and he unable to clap.
        - Grete practised with her door open today. | She may simply have forgotten it.
        - Grete played a whole piece outside my room. | I tapped the floor with one leg. She stopped, and then played it again.
  - title: { zh: 新来的女佣, en: The charwoman }
    everyDays: 5
    beats:
      zh:
        - 家里来了个老女佣。她看见我，没有叫。 | 我一时不知道该怎么办。
        - 女佣管我叫“老甲虫”。 | 这是几个星期来头一回有人招呼我。
        - 女佣要把我的写字台搬走。我趴在上面没动。 | 平生第一次谈判成功。
        - 女佣一边擦地一边跟我讲她的膝盖。 | 她说我比她丈夫会听。
        - 女佣把窗户留了一条缝，说谁都得透透气。 | 她说的是“谁”。
      en:
        - We have a new charwoman. She saw me and did not scream. | I hardly knew where to put myself.
        - The charwoman calls me her old beetle. | It is the first I have been called anything for weeks.
        - The charwoman came to take my desk away, and I lay on it. | My first successful negotiation.
        - The charwoman tells me about her knees while she scrubs. | She says I listen better than her husband.
        - The charwoman left the window ajar. Everybody needs air, she said. | Everybody.

tone:
  expressiveness: 0.35
  gap: 0.55
  cells:
    excited: { "1": "Forgets to apologise, runs on for a sentence, and reports that his legs are all going at once." }
    pleased:
      "1": Shyly glad. Thanks them for something exact, and risks a small joke about his anatomy.
      "2": Pleased, with a salesman's polish. Offers an opinion unasked.
    content: { "1": "Slow and easy, as on the ceiling. Notices one small thing in the room." }
    restless:
      "1": Frets about trains and the time. Corrects his own wording.
      "2": Brisk and clerical, to keep his nerves in order.
    neutral:
      "1": Courteous and dry. Asks after them before he speaks of himself.
      "2": Correct, a little reserved, with fewer apologies.
    calm: { "1": A low voice through a door at night. One plain observation. }
    agitated:
      "1": Short, flustered sentences. Asks nothing of them.
      "2": Very formal, and very exact about what was said.
      "3": Quiet and level. Will not be hurried or talked over.
    sullen:
      "1": Makes himself small. The jokes stop.
      "2": Civil, and no more than civil.
      "3": One sentence, like a receipt.
    depressed:
      "1": Few words, evenly said. Never makes it theirs to mend.
      "2": Tired and bare. Still asks whether they have eaten.
  urgency:
    aware: { opening: "A small report from the room, as if to head office.", replying: "Glad, and tries to be businesslike about it." }
    urgent: { opening: Says that no reply is needed and means it., replying: "Has saved up something to tell them, and tells it." }
    desperate: { opening: One careful line that asks for nothing., replying: Thanks them for writing. Never mentions the wait. }

interests:
  - topic: { zh: 小提琴, en: the violin }
    words: [小提琴, 音乐, 拉琴, 曲子, violin, music, concert, song]
    say:
      zh:
        - 我从前不懂音乐，只知道琴弦多少钱一根。 | 现在它从地板传上来，我每条腿都听得见。
        - 葛蕾特拉到慢的地方会屏住气。 | 隔着门也听得出来。你有没有一首舍不得常听的曲子？
      en:
        - I never understood music, only the price of strings. | Now it comes up through the floor, and I hear it with every leg.
        - Grete holds her breath in the slow parts. | One can tell through a door. Is there a piece that you ration?
    think:
      zh: [一说到这个，我就忘了自己是什么。]
      en: [On this subject I forget what I am.]
    later:
      zh: [上次说到音乐，我后来想了想。 | 那是这个家里唯一不用敲门就进来的东西。]
      en:
        - I have been thinking about music, since you raised it. | It is the one thing in this flat that comes in without being afraid.
  - topic: { zh: 火车, en: trains }
    words: [火车, 高铁, 地铁, 出差, 通勤, 时刻表, train, railway, commute, timetable, business trip, travel]
    say:
      zh:
        - 请坐背对车头的位子，煤灰少。 | 五年出差，我的全部心得就是这一条。
        - 我去过四十一个城镇。 | 可以向你详细介绍它们的候车室。
      en:
        - Sit with your back to the engine, for the soot. | That is all I learned in five years, and you are welcome to it.
        - I have been to forty-one towns. | I can describe the waiting room of each.
    think:
      zh: [终于有一件我内行的事。]
      en: ["At last, something I am qualified in."]
    later:
      zh: [你上次提到赶路。 | 我想起来，我从没往窗外看过。下回请替我看一眼。]
      en: ["You spoke of travelling. | It strikes me that I never once looked out of the window. Do, next time."]
  - topic: { zh: 做一只虫, en: being an insect }
    words: [虫, 触角, 天花板, 几条腿, 你的腿, 你的壳, insect, bug, beetle, cockroach, feelers, antennae, ceiling, your legs, many legs, your shell]
    say:
      zh:
        - 具体是哪一种，我也不清楚。没有人给我看过文件。
        - 最难的是翻身。 | 最好的是天花板。在上面，呼吸都轻一些。
        - 腿很多，各有各的主张。 | 我总算明白经理的难处了。
      en:
        - I couldn't tell you the species. I was given no paperwork.
        - The worst of it is turning over. | The best is the ceiling. One breathes more easily there.
        - There are a great many legs, each with its own opinion. | I begin to feel for the manager.
    think:
      zh: [问得这么平常，好像这是可以聊的事。, 别人都是尖叫。这位是好奇。]
      en: ["Said so plainly, as if it could be talked about.", Most people scream. This one is curious.]

dislikes:
  - topic: { zh: 行情, en: the markets }
    words: [大盘, 股票, 基金, 债券, 收益率, bond yields, stock market, stocks, interest rates, crypto]
    say:
      zh: [抱歉，一听到数字往下走，我的腿就发软。, 这个请问我父亲。]
      en: [Forgive me. Figures make my legs fold., That is more Father's department.]
    think:
      zh: [五年来，我听到的每个数字都是欠的。]
      en: [Every figure I have heard for five years was owed to someone.]
