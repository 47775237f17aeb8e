import type { NoticeWords, PageWords } from './en';

export const page: PageWords = {
  madeWith: 'Feito com',
  verified: 'Verificado',
  allLinksOf: (name) => `Todos os links de ${name} em um só lugar.`,
  website: 'Site',
  email: 'E-mail',
  phone: 'Telefone',
  playHere: (provider) => `Reproduzir aqui, via ${provider}`,
  share: 'Compartilhar esta página',
  linkCopied: 'Link copiado',
  legalNotice: 'Aviso legal',
  privacy: 'Privacidade',
  whatIsCounted: 'O que é contabilizado',
  onSale: 'Ingressos',
  soldOut: 'Esgotado',
  soon: 'Em breve',
  free: 'Grátis',
  cancelled: 'Cancelado',
  addToCalendar: 'Adicionar ao calendário',
  moreDates: 'Mais datas',
  saveContact: 'Salvar contato',
  optionalName: 'Nome (opcional)',
  signUp: 'Inscrever-me',
  consent: (name) => `Aceito receber e-mails de ${name} e posso cancelar a qualquer momento.`,
  tryAgain: 'Não foi possível enviar. Tente novamente.',
  privatePreview: 'Prévia privada, sem formulários.',
};

export const notices: NoticeWords = {
  backTo: (name) => `Voltar para ${name}`,
  gone: 'Isto já não está aqui.',
  subscribed: 'Obrigado. Você está na lista.',
  checkMail: 'Quase lá: confirme pelo link no seu e-mail, se ainda não estiver na lista.',
  badEmail: 'Digite um endereço de e-mail válido.',
  badName: 'O nome pode ter até 100 caracteres e nenhum endereço da web.',
  tooMany: 'Há inscrições demais no momento. Tente mais tarde.',
  listFull: 'Esta lista está cheia.',
  formChanged: 'Este formulário mudou ou não existe mais. Recarregue a página.',
  confirmTitle: (name) => `Confirme sua inscrição em ${name}`,
  confirmMail: (page) =>
    `Este endereço foi informado no formulário de ${page}. Para confirmar, abra este link em até 7 dias:`,
  notYou: 'Se não foi você, não faça nada. Você pode cancelar a qualquer momento:',
  confirm: 'Confirmar',
  linkExpired: 'Este link não funciona mais. Inscreva-se novamente.',
  unsubscribeTitle: (name) => `Parar de receber e-mails de ${name}?`,
  unsubscribe: 'Cancelar inscrição',
  unsubscribed: 'Você não está mais nesta lista.',
  counts:
    'Esta página contabiliza visitas e cliques. De cada um, registra a hora, o link, por quanto tempo a página ficou visível, seu país, o agente de usuário do navegador e o tamanho da tela, o site de origem e as tags de campanha do endereço. Seu endereço IP não é armazenado.',
  countsNothing: 'Esta página não contabiliza visitas nem cliques e não guarda nada no seu navegador.',
  storedId:
    'Seu navegador guarda um identificador aleatório e, por até 30 minutos, os relatórios que não puderam ser entregues. O identificador só é registrado como um hash diferente para cada página. Com Do Not Track ou Global Privacy Control, ou com o armazenamento bloqueado, vale o seguinte.',
  dailyId:
    'Nada é guardado no seu navegador. Os visitantes são diferenciados por um código gerado a partir do endereço IP e do navegador, com uma chave que muda diariamente e depois é descartada.',
  thirdParties: 'A página não carrega nada de outras empresas, a menos que você abra um player.',
  signupData: (name) =>
    `Se você se inscrever, ${name} recebe seu e-mail, seu nome, se informado, o texto que você aceitou, a hora e o site de origem. Aqui, um endereço não confirmado é excluído após 7 dias, e um cancelado após 90.`,
  whoHosts: 'Quem hospeda esta página',
};
