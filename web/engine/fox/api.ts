export type FoxApi = Record<never, never>;
