/** Callbacks for one kind of news. One that throws stops neither the others nor the teller. */
export class Listeners<News = void> {
  readonly #callbacks = new Set<(news: News) => void>();

  /** Returns the unsubscriber. */
  add(callback: (news: News) => void): () => void {
    this.#callbacks.add(callback);
    return () => void this.#callbacks.delete(callback);
  }

  tell(news: News): void {
    for (const callback of this.#callbacks) {
      try {
        callback(news);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
