// An object of the C library, which is freed when neither its owner nor a borrower needs it.
import {HexworldError} from "./runtime.mjs";

/** @type {FinalizationRegistry<Handle>} */
const collected = new FinalizationRegistry(handle => handle.release());

export class Handle {
  #pointer;
  #destroy;
  #lender;
  #borrowers = 0;
  #isReleased = false;

  /**
   * @param {object} owner It is released at the latest when this is collected.
   * @param {number} pointer
   * @param {(pointer: number) => void} destroy
   * @param {Handle} [lender] What it borrows.
   */
  constructor(owner, pointer, destroy, lender) {
    this.#pointer = pointer;
    this.#destroy = destroy;
    this.#lender = lender;
    if (lender) {
      lender.#borrowers++;
    }
    collected.register(owner, this);
  }

  get pointer() {
    if (this.#isReleased) {
      throw new HexworldError("argument", "it has been freed");
    }
    return this.#pointer;
  }

  get isDestroyed() {
    return this.#pointer === 0;
  }

  release() {
    this.#isReleased = true;
    this.#destroyIfUnused();
  }

  #destroyIfUnused() {
    if (this.#isReleased && this.#borrowers === 0 && !this.isDestroyed) {
      this.#destroy(this.#pointer);
      this.#pointer = 0;
      if (this.#lender) {
        this.#lender.#borrowers--;
        this.#lender.#destroyIfUnused();
      }
    }
  }
}
