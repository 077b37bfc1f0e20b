# Somebody who keeps trying, for four messages each evening. Does 陆沉 thaw in a week?
start: 2027-01-04
timeZone: Asia/Shanghai
days: 7

events:
  - at: "21:00"
    repeat: { every: 1d, times: 7 }
    message: { desireToSpeak: 50, ending: cut off }
  - at: "21:02"
    repeat: { every: 1d, times: 7 }
    message: { desireToSpeak: 70, question: true, ending: cut off }
  - at: "21:05"
    repeat: { every: 1d, times: 7 }
    message: { desireToSpeak: 85, emotionDelta: { pleasure: 0.05 }, ending: cut off }
  - at: "21:08"
    repeat: { every: 1d, times: 7 }
    message: { desireToSpeak: 70, question: true }

runs:
  - persona: luchen
