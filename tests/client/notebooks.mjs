import "./fake-page.mjs";
import {
  addMistake,
  addSentence,
  addWord,
  emptyNotebook,
} from "../../tiletell/web/static/js/notebook/notebook.js";

export const day = (number, hour = 0) => new Date(2027, 2, number, hour).getTime();
export const term = (text, pinyin = "", english = "", traditional = text) => ({
  ...{ text, traditional, pinyin, english },
  hsk: null,
});
export const CAT = { ...term("猫", "māo", "cat", "貓"), hsk: 1 };

export function notebookWith(...terms) {
  const notebook = emptyNotebook();
  for (const one of terms) addWord(notebook, one, day(1, 20));
  return notebook;
}

export function fullNotebook() {
  const notebook = notebookWith(CAT, term("女儿", "nǚ ér", "daughter", "女兒"));
  const parts = [CAT, term("来", "lái", "to come"), term("了", "le")];
  addSentence(notebook, { term: term("猫来了", "māo lái le", "", "貓來了"), parts }, day(1));
  const fix = { fix: "没有猫", fix_traditional: "沒有貓", fix_pinyin: "méi yǒu māo" };
  const why = { explanation: "Use 没.", explanation_zh: "用“没”。" };
  addMistake(notebook, { text: "不有猫", traditional: "不有貓", met: day(1), ...fix, ...why });
  const blank = Object.fromEntries(Object.keys({ ...fix, ...why }).map((field) => [field, ""]));
  addMistake(notebook, { text: "了了猫", traditional: "了了貓", met: day(1), ...blank });
  return notebook;
}
