export const REPORT_MARK = 'id="report-data"';

/** Whether `text` is a page that `renderReport` made. */
export const isReport = (text: string): boolean =>
  text.startsWith("<!doctype html>") && text.includes(REPORT_MARK);
