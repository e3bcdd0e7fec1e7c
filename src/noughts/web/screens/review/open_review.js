// Whether the session has a review open, so that the review's screen does not start another.

import { tabStorage } from "../../device/storage.js";

export function isReviewOpen() {
  return Boolean(tabStorage.get("review-is-open"));
}

/** @param {boolean} isOpen */
export function setReviewOpen(isOpen) {
  tabStorage.set("review-is-open", isOpen ? "yes" : "");
}
