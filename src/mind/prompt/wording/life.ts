export const lifeWords = {
  doing: (activity: string, busy: boolean): string =>
    `What you are doing: ${activity}${busy ? ", which takes most of your attention" : ""}.`,
  earlier: (activities: string): string => `Earlier in your day: ${activities}`,
};

export const topicWords = {
  pending: (item: string, noted: string): string =>
    `${item}, which you have been keeping in mind${noted && ` (noted on ${noted})`}`,
  storyline: (news: string): string => `your own news${news && `, ${news}`}`,
  event: (event: string): string => `your own news${event && `, from ${event}`}`,
  days: (events: string): string => `what has happened to you, ${events}`,
  doing: (activity: string): string =>
    activity ? `a piece of your day, ${activity}` : "some small thing from your day",
  greeting: (day: string): string => `today, which is ${day || "a special day"}`,
  luck: (item: string): string => `${item}, which as far as you know is still ahead of them today`,
  aftermath: "how your last talk with them ended",
  earlier: "something they said earlier, which you have been turning over",
  secret: "something private that you have never told them, and now could",
  reminder: (text: string): string => `${text}, which they asked you to remind them of`,
  chase: "your last message, which has had no answer",
};
