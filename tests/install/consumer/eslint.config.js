// These files compile only where the package is installed, which is where `npm run check:package` puts them.
export default [{ ignores: ['*.ts', '*.tsx'] }];
