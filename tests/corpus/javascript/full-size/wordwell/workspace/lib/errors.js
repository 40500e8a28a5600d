/** Something wrong with what a learner or a course writer typed. */
export class LessonError extends Error {
  name = "LessonError";
}
