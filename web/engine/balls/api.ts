export type BallsApi = Record<never, never>;
