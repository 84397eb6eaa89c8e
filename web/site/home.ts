import 'polyreg/elements';
