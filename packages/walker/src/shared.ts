/** The same numbers in shared memory, which other threads get without a further copy. */
export function shared<View extends Uint8Array | Int32Array | Float64Array>(view: View): View {
  const Same = view.constructor as new (buffer: SharedArrayBuffer) => View;
  const copy = new Same(new SharedArrayBuffer(view.byteLength));
  copy.set(view);
  return copy;
}
