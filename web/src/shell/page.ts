export interface Page {
  element: HTMLElement;
  title: string;
  dispose?(): void;
}

/**
 * Fetches what a page needs, and resolves to the function that builds it. The two steps are apart
 * so that a page which the learner has already left is never built.
 */
export type PageLoader = () => Promise<() => Page>;
