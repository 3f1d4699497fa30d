// A document being edited: its undo history, and its saving to localStorage and to the server.

import { randomKey } from "/static/js/api.js";
import { loadDraft, request, storeDraft } from "./store.js";

const SAVE_MS = 700;
const RETRY_MS = 5000;
const UNDO_STEPS = 100;
const CONFLICT = 409;

/**
 * Unsaved drafts by id, kept in memory in case localStorage is unavailable.
 * @type {Map<string, Draft>}
 */
export const unsaved = new Map();

/** Dispatches `status` when its save state changes, and `replaced` after an undo or a redo. */
export class Draft extends EventTarget {
  constructor({ id, kind, content, revision }, saved) {
    super();
    Object.assign(this, { id, kind, content, revision, undoStack: [], redoStack: [], error: null });
    this.text = JSON.stringify(content);
    this.savedText = saved ? this.text : null;
    this.saving = Promise.resolve();
    if (!saved) this.storeAndScheduleSave();
  }

  static create(kind, content) {
    return new Draft({ id: randomKey(), kind, content: structuredClone(content), revision: 0 });
  }

  static async open(id) {
    if (unsaved.has(id)) return unsaved.get(id);
    const kept = loadDraft(id);
    return new Draft(kept ?? (await request("GET", `/documents/${id}`)), !kept);
  }

  static discard(id) {
    const draft = unsaved.get(id);
    if (draft) draft.savedText = draft.text;
    unsaved.delete(id);
    storeDraft(id, null);
  }

  get saved() {
    return this.text === this.savedText;
  }

  get conflicts() {
    return this.error?.status === CONFLICT;
  }

  /** Note that the content changed. Changes in a row from one `source` are undone together. */
  edited(source) {
    const text = JSON.stringify(this.content);
    if (text === this.text) return;
    if (!source || source !== this.source)
      this.undoStack = [...this.undoStack.slice(-UNDO_STEPS), this.text];
    Object.assign(this, { text, source, redoStack: [] });
    this.storeAndScheduleSave();
  }

  undo() {
    this.restore(this.undoStack, this.redoStack);
  }

  redo() {
    this.restore(this.redoStack, this.undoStack);
  }

  restore(from, to) {
    if (!from.length) return;
    to.push(this.text);
    this.text = from.pop();
    Object.assign(this, { content: JSON.parse(this.text), source: null });
    this.storeAndScheduleSave();
    this.dispatchEvent(new Event("replaced"));
  }

  storeAndScheduleSave(wait = SAVE_MS) {
    const { id, kind, content, revision } = this;
    clearTimeout(this.timer);
    if (this.saved) {
      this.error = null;
      Draft.discard(id);
    } else {
      unsaved.set(id, this);
      this.storedLocally = storeDraft(id, { id, kind, content, revision });
      if (wait) this.timer = setTimeout(() => this.save(), wait);
    }
    this.dispatchEvent(new Event("status"));
  }

  /** One request at a time. @returns {Promise<boolean>} Whether every change is saved. */
  save() {
    this.saving = this.saving.then(async () => {
      if (this.saved) return true;
      const { kind, text, revision } = this;
      const body = { kind, content: JSON.parse(text), revision };
      try {
        this.revision = (await request("PUT", `/documents/${this.id}`, body)).revision;
        Object.assign(this, { savedText: text, error: null });
        this.storeAndScheduleSave();
      } catch (error) {
        this.error = error;
        this.storeAndScheduleSave(error.retryable ? RETRY_MS : text !== this.text && SAVE_MS);
      }
      return this.saved;
    });
    return this.saving;
  }
}
