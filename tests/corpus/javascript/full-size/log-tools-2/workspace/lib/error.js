export class LogError extends Error {
  name = "LogError";
}
