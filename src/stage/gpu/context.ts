/** A WebGL context, with a count of what it holds, by which tests find leaks. */
export interface Context {
  readonly gl: WebGL2RenderingContext;
  readonly held: { geometries: number; textures: number; programs: number };
}
