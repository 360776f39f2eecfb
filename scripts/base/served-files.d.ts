/** The build copies such a file beside the scripts, under a name with a hash, and the import gives its address. */
declare module "*.wasm" {
  const address: string;
  export default address;
}
