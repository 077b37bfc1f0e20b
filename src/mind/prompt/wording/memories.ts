export const summaryHeading = "What you remember of your earlier talk, in outline:";

export const memoryHeadings = {
  given: "What you know of them, and would not forget:",
  lived: "What this calls to mind of them, which may be beside the point:",
  self: "What they have heard of you, which you keep to:",
  canon: "From your own story, which they had no part in:",
  unbidden: "This merely came to mind. They did not bring it up, and you need not:",
};

export const speakerWords = { user: "they wrote", persona: "you wrote" };

export const aboutWords = { user: "about them", persona: "about you", both: "about you both", other: "about others" };

export const reflectionWords = "your own guess";
