export type HandkerchiefApi = Record<never, never>;
