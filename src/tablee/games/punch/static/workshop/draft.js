// A document being edited: its undo history, and its saving, in this browser and then on the server.

import { randomKey } from "/static/js/api.js";
import { draftOf, keepDraft, request } from "./store.js";

const SAVE_MS = 700;
const AGAIN_MS = 5000;
const UNDO_STEPS = 100;
const CONFLICT = 409;

/** Those that are not saved yet, in case the browser stores nothing. @type {Map<string, Draft>} */
export const unsaved = new Map();

/** Sends `status` when its saving moves on, and `replaced` after an undo or a redo. */
export class Draft extends EventTarget {
  constructor({ id, kind, content, revision }, saved) {
    super();
    Object.assign(this, { id, kind, content, revision, past: [], future: [], fault: null });
    this.text = JSON.stringify(content);
    this.savedText = saved ? this.text : null;
    this.saving = Promise.resolve();
    if (!saved) this.keep();
  }

  static create(kind, content) {
    return new Draft({ id: randomKey(), kind, content: structuredClone(content), revision: 0 });
  }

  static async open(id) {
    if (unsaved.has(id)) return unsaved.get(id);
    const kept = draftOf(id);
    return new Draft(kept ?? (await request("GET", `/documents/${id}`)), !kept);
  }

  static discard(id) {
    const draft = unsaved.get(id);
    if (draft) draft.savedText = draft.text;
    unsaved.delete(id);
    keepDraft(id, null);
  }

  get saved() {
    return this.text === this.savedText;
  }

  get conflicts() {
    return this.fault?.status === CONFLICT;
  }

  /** Note that the content changed. Changes in a row from one `source` are undone together. */
  edited(source) {
    const text = JSON.stringify(this.content);
    if (text === this.text) return;
    if (!source || source !== this.source) this.past = [...this.past.slice(-UNDO_STEPS), this.text];
    Object.assign(this, { text, source, future: [] });
    this.keep();
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  travel(from, to) {
    if (!from.length) return;
    to.push(this.text);
    this.text = from.pop();
    Object.assign(this, { content: JSON.parse(this.text), source: null });
    this.keep();
    this.dispatchEvent(new Event("replaced"));
  }

  keep(wait = SAVE_MS) {
    const { id, kind, content, revision } = this;
    clearTimeout(this.timer);
    if (this.saved) {
      this.fault = null;
      Draft.discard(id);
    } else {
      unsaved.set(id, this);
      this.keptHere = keepDraft(id, { id, kind, content, revision });
      if (wait) this.timer = setTimeout(() => this.save(), wait);
    }
    this.dispatchEvent(new Event("status"));
  }

  /** One request at a time. @returns {Promise<boolean>} Whether the server has all of it. */
  save() {
    this.saving = this.saving.then(async () => {
      if (this.saved) return true;
      const { kind, text, revision } = this;
      const body = { kind, content: JSON.parse(text), revision };
      try {
        this.revision = (await request("PUT", `/documents/${this.id}`, body)).revision;
        Object.assign(this, { savedText: text, fault: null });
        this.keep();
      } catch (fault) {
        this.fault = fault;
        this.keep(fault.retryable ? AGAIN_MS : text !== this.text && SAVE_MS);
      }
      return this.saved;
    });
    return this.saving;
  }
}
